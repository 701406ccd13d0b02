# shellcheck shell=sh
# Collects the game's texts into the catalogue of each language in LINGUAS.
set -eu
cd "$(dirname "$0")/.."
pot=locale/mygame.pot

extract() {
  xgettext --from-code=UTF-8 --add-comments=Translators --no-location --output="$pot" "$@"
}

find . -maxdepth 1 \( -name '*.c' -o -name '*.ui' \) | sort |
  extract --files-from=- -k_ -kN_ -kC_:1c,2 -kg_dngettext:2,3
extract --join-existing --language=Desktop -k -kName -kSummary -kTitle -kText -kLabel -kLabels -kDescription plugin.ini

while read -r language; do
  if [ -f "locale/$language.po" ]; then
    msgmerge --quiet --update --backup=none "locale/$language.po" "$pot"
  else
    msginit --no-translator --locale="$language.UTF-8" --input="$pot" --output="locale/$language.po"
  fi
done <locale/LINGUAS
