/* Needs a display, so test_kit.py runs it. With --window, it shows a form for that to drive instead. */

#include <ludoteca-gtk.h>

#define SQUARE_SVG                                                                                           \
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 10'><path id='a' d='M0 0h20v10H0z' fill='#f00'/></svg>"

#define WAIT_UNTIL(condition)                                                                                \
  while (!(condition))                                                                                       \
  g_main_context_iteration (NULL, TRUE)

static LudoPlugin *sampler;

static GtkWidget *
make_form (void)
{
  GtkWidget *form = ludo_form_new ();
  GPtrArray *options = ludo_plugin_get_options (sampler);

  for (guint i = 0; i < options->len; i++)
    ludo_form_add (LUDO_FORM (form), options->pdata[i]);
  return form;
}

static char *
dup_values (GtkWidget *form)
{
  g_autoptr (LudoOptions) options = ludo_options_new ();
  GString *text = g_string_new (NULL);
  g_auto (GStrv) keys = NULL;

  ludo_form_get_values (LUDO_FORM (form), options);
  keys = ludo_options_list_keys (options);
  for (guint i = 0; keys[i] != NULL; i++)
    g_string_append_printf (text, "%s=%s;", keys[i], ludo_options_get (options, keys[i]));
  return g_string_free (text, FALSE);
}

static void
count (guint *counter)
{
  (*counter)++;
}

static void
test_form_gives_back_its_values (void)
{
  g_autoptr (GtkWidget) form = g_object_ref_sink (make_form ());
  g_autoptr (LudoOptions) options = ludo_options_new ();
  g_autofree char *defaults = dup_values (form);
  g_autofree char *values = NULL;
  guint changes = 0;

  g_assert_cmpstr (defaults, ==, "level=hard;name=;rounds=3;skips=false;words=;");

  g_signal_connect_swapped (form, "changed", G_CALLBACK (count), &changes);
  ludo_options_set (options, "level", "easy");
  ludo_options_set (options, "rounds", "99");
  ludo_options_set (options, "skips", "true");
  ludo_options_set (options, "words", "/a & b.txt");
  ludo_form_set_values (LUDO_FORM (form), options);
  ludo_form_set_row_visible (LUDO_FORM (form), "name", FALSE);
  values = dup_values (form);
  g_assert_cmpstr (values, ==, "level=easy;rounds=9;skips=true;tips=false;words=/a & b.txt;");
  g_assert_cmpuint (changes, ==, 0);
}

static GtkWidget *
show (GtkWidget *child, int width, int height)
{
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", width,
                                    "default-height", height, "child", child, NULL);

  gtk_window_present (GTK_WINDOW (window));
  WAIT_UNTIL (gtk_widget_get_width (child) > 0);
  return window;
}

static void
expect_zoom (int width, int height, int child_width, int child_height, double zoom)
{
  GtkWidget *child =
      g_object_new (ADW_TYPE_BIN, "width-request", child_width, "height-request", child_height, NULL);
  GtkWidget *adaptive =
      g_object_new (LUDO_TYPE_ADAPTIVE, "design-width", 700, "design-height", 400, "child", child, NULL);
  GtkWidget *window = show (adaptive, width, height);
  graphene_rect_t bounds;

  WAIT_UNTIL (ludo_adaptive_get_narrow (LUDO_ADAPTIVE (adaptive)) == (width < 640));
  g_assert_cmpint (gtk_widget_has_css_class (adaptive, "narrow"), ==, width < 640);
  g_assert_cmpint (gtk_widget_get_width (adaptive), ==, width);
  g_assert_cmpfloat_with_epsilon ((double) width / gtk_widget_get_width (child), zoom, 0.01);
  g_assert_true (gtk_widget_compute_bounds (child, adaptive, &bounds));
  g_assert_cmpfloat_with_epsilon (bounds.size.width, width, 2.1);
  g_assert_cmpfloat_with_epsilon (bounds.size.height, height, 2.1);
  gtk_window_destroy (GTK_WINDOW (window));
}

static int
measure_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
test_column_has_one_width_for_any_height (void)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", "one two three four five six", "wrap", TRUE, NULL);
  g_autoptr (GtkWidget) column = g_object_ref_sink (g_object_new (LUDO_TYPE_COLUMN, "child", label, NULL));
  int word = measure_minimum (label, GTK_ORIENTATION_HORIZONTAL, -1);
  int line = measure_minimum (label, GTK_ORIENTATION_VERTICAL, 1000);

  g_assert_cmpint (measure_minimum (label, GTK_ORIENTATION_HORIZONTAL, line), >, word);
  g_assert_cmpint (measure_minimum (column, GTK_ORIENTATION_HORIZONTAL, line), ==, word);
  g_assert_cmpint (measure_minimum (column, GTK_ORIENTATION_VERTICAL, 1000), ==, line);
  g_assert_cmpint (measure_minimum (column, GTK_ORIENTATION_VERTICAL, word), >, line);
}

static void
measure_child (GtkWidget *adaptive, GParamSpec *pspec, int *width)
{
  gtk_widget_measure (gtk_widget_get_first_child (adaptive), GTK_ORIENTATION_HORIZONTAL, -1, width, NULL,
                      NULL, NULL);
}

static void
test_adaptive_forgets_the_other_layout (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  GtkWidget *child = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *adaptive = g_object_new (LUDO_TYPE_ADAPTIVE, "child", child, NULL);
  GtkWidget *window;
  int width = 0;

  ludo_load_css (provider, ".padded { padding: 16px; } .narrow .padded { padding: 8px; }");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_widget_add_css_class (child, "padded");
  g_signal_connect (adaptive, "notify::narrow", G_CALLBACK (measure_child), &width);
  window = show (adaptive, 400, 400);
  WAIT_UNTIL (width != 0);
  g_assert_cmpint (width, ==, 2 * 8);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_adaptive_zooms_to_fit (void)
{
  expect_zoom (700, 600, 100, 100, 1);
  expect_zoom (1600, 800, 100, 100, 2);
  expect_zoom (1600, 800, 100, 640, 1.25);
  expect_zoom (360, 600, 720, 100, 0.5);
  expect_zoom (360, 300, 100, 400, 0.75);
}

static GdkTexture *
dup_rendering (LudoArt *art, float size)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  ludo_art_draw (art, snapshot, &GRAPHENE_RECT_INIT (0, 0, size, size));
  node = gtk_snapshot_free_to_node (snapshot);
  return node != NULL ? g_object_ref (gsk_texture_node_get_texture (node)) : NULL;
}

static guint32
get_color (LudoArt *art)
{
  g_autoptr (GdkTexture) texture = dup_rendering (art, 2);
  guint32 pixels[2];

  gdk_texture_download (texture, (guchar *) pixels, sizeof pixels);
  return pixels[0];
}

static LudoArt *
make_art (const char *content)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "art.svg", NULL);

  g_assert_true (g_file_set_contents (path, content, -1, NULL));
  return ludo_art_new_from_path (path);
}

static void
test_art_is_rendered_once_for_a_size (void)
{
  g_autoptr (LudoArt) art = make_art (SQUARE_SVG);
  g_autoptr (GdkTexture) first = dup_rendering (art, 400);
  g_autoptr (GdkTexture) second = dup_rendering (art, 400);

  g_assert_cmpint (gdk_texture_get_width (first), ==, 400);
  g_assert_cmpint (gdk_texture_get_height (first), ==, 200);
  g_assert_true (first == second);
}

static void
test_art_takes_a_style_and_drops_it (void)
{
  g_autoptr (LudoArt) art = make_art (SQUARE_SVG);

  ludo_art_set_style (art, "#a { fill: #00f; }");
  g_assert_cmphex (get_color (art), ==, 0xff0000ff);
  ludo_art_set_style (art, NULL);
  g_assert_cmphex (get_color (art), ==, 0xffff0000);
}

static void
test_art_keeps_its_transparency (void)
{
  g_autoptr (LudoArt) art = make_art (SQUARE_SVG);

  ludo_art_set_style (art, "#a { fill: #00f; fill-opacity: 0.2; }");
  g_assert_cmphex (get_color (art), ==, 0x33000033);
}

static void
test_bad_art_draws_nothing (void)
{
  g_autoptr (LudoArt) damaged = make_art ("<svg");
  g_autoptr (LudoArt) missing = ludo_art_new_from_path ("/no/such/art.svg");

  g_assert_null (dup_rendering (damaged, 10));
  g_assert_null (dup_rendering (missing, 10));
}

static void
test_ending_suggests_the_first_visible_button (void)
{
  GtkWidget *ending = ludo_ending_new ();
  GtkWidget *own = gtk_button_new_with_label ("Next Mission");
  GtkWidget *window;

  ludo_ending_add_button (LUDO_ENDING (ending), own);
  ludo_ending_show (LUDO_ENDING (ending), LUDO_RESULT_WON, "Won", NULL);
  window = show (ending, 360, 200);
  g_assert_cmpint (gtk_widget_get_height (ending), ==, 200);
  g_assert_true (gtk_widget_grab_focus (ending));
  g_assert_true (gtk_widget_is_focus (own) && gtk_widget_has_css_class (own, "suggested-action"));

  gtk_widget_set_visible (own, FALSE);
  g_assert_true (gtk_widget_has_css_class (gtk_widget_get_next_sibling (own), "suggested-action"));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_focus_leaves_backwards (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *before = gtk_button_new_with_label ("Before");
  GtkWidget *own = gtk_button_new_with_label ("Next Mission");
  GtkWidget *ending = ludo_ending_new ();
  GtkWidget *window;

  ludo_ending_add_button (LUDO_ENDING (ending), own);
  gtk_box_append (GTK_BOX (box), before);
  gtk_box_append (GTK_BOX (box), g_object_new (LUDO_TYPE_ADAPTIVE, "child", ending, "vexpand", TRUE, NULL));
  window = show (box, 700, 600);
  g_assert_true (gtk_widget_grab_focus (ending));
  gtk_widget_child_focus (window, GTK_DIR_TAB_BACKWARD);
  g_assert_true (gtk_widget_is_focus (before));
  gtk_widget_child_focus (window, GTK_DIR_TAB_FORWARD);
  g_assert_true (gtk_widget_is_focus (own));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_meter_stays_in_its_range (void)
{
  g_autoptr (GtkWidget) meter = g_object_ref_sink (ludo_meter_new ());

  ludo_meter_set (LUDO_METER (meter), -5, 40, TRUE);
  gtk_test_accessible_assert_property (meter, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, 0.0);
  ludo_meter_set (LUDO_METER (meter), 50, 40, FALSE);
  gtk_test_accessible_assert_property (meter, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, 40.0);
}

static void
test_announcing_keeps_a_controls_description (void)
{
  GtkWidget *button = gtk_button_new_with_label ("A");
  GtkWidget *window = show (button, 200, 200);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "Not tried",
                                  -1);
  gtk_widget_grab_focus (button);
  ludo_announce (button, "A hit");
  WAIT_UNTIL (
      gtk_test_accessible_has_property (GTK_ACCESSIBLE (window), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION));
  gtk_test_accessible_assert_property (window, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "A hit");

  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  gtk_test_accessible_assert_property (button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "Not tried");
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
never_answer (GtkWidget *parent, const char *response, gpointer user_data)
{
  g_assert_not_reached ();
}

static void
test_question_goes_with_its_widget (void)
{
  GtkWidget *label = gtk_label_new ("Asker");
  GtkWidget *window = g_object_new (ADW_TYPE_WINDOW, "content", label, NULL);
  guint freed = 0;

  gtk_window_present (GTK_WINDOW (window));
  ludo_ask (label, "Sure?", "Not \xff UTF-8", (const char *[]){ "!yes", "Yes", NULL }, never_answer, &freed,
            (GDestroyNotify) count);
  adw_window_set_content (ADW_WINDOW (window), NULL);
  WAIT_UNTIL (freed == 1);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
print_values (GtkWidget *form)
{
  g_autofree char *values = dup_values (form);

  g_printerr ("%s\n", values);
}

static void
on_answer (GtkWidget *form, const char *response, gpointer user_data)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("exported", strlen ("exported"));

  ludo_announce (form, "Answer:");
  ludo_announce (form, response);
  if (g_str_equal (response, "export"))
    ludo_export (form, "Export", "out.txt", bytes);
}

static void
ask (GtkWidget *form)
{
  ludo_ask (form, "Export <it>?", "A & B", (const char *[]){ "cancel", "No", "*export", "Yes", NULL },
            on_answer, NULL, NULL);
}

static int
run_window (void)
{
  GtkWidget *form = make_form ();

  g_signal_connect (form, "changed", G_CALLBACK (print_values), NULL);
  g_signal_connect (form, "activate", G_CALLBACK (ask), NULL);
  gtk_window_present (g_object_new (ADW_TYPE_WINDOW, "title", "Sampler", "content", form, "default-width",
                                    600, "default-height", 500, NULL));
  WAIT_UNTIL (g_list_model_get_n_items (gtk_window_get_toplevels ()) == 0);
  return 0;
}

int
main (int argc, char **argv)
{
  gboolean is_window = argc > 1 && g_str_equal (argv[1], "--window");

  ludo_language_init ();
  if (!is_window)
    g_test_init (&argc, &argv, NULL);
  g_set_prgname ("kit-test");
  gtk_disable_setlocale ();
  adw_init ();
  ludo_gtk_init ();
  sampler = ludo_plugin_new (SAMPLER_DIR);
  if (is_window)
    return run_window ();

  g_test_add_func ("/adaptive/forgets-the-other-layout", test_adaptive_forgets_the_other_layout);
  g_test_add_func ("/adaptive/zooms-to-fit", test_adaptive_zooms_to_fit);
  g_test_add_func ("/announce/keeps-a-controls-description", test_announcing_keeps_a_controls_description);
  g_test_add_func ("/art/is-rendered-once-for-a-size", test_art_is_rendered_once_for_a_size);
  g_test_add_func ("/art/takes-a-style-and-drops-it", test_art_takes_a_style_and_drops_it);
  g_test_add_func ("/art/keeps-its-transparency", test_art_keeps_its_transparency);
  g_test_add_func ("/art/bad-draws-nothing", test_bad_art_draws_nothing);
  g_test_add_func ("/ask/goes-with-its-widget", test_question_goes_with_its_widget);
  g_test_add_func ("/column/has-one-width-for-any-height", test_column_has_one_width_for_any_height);
  g_test_add_func ("/ending/suggests-the-first-visible-button",
                   test_ending_suggests_the_first_visible_button);
  g_test_add_func ("/focus/leaves-backwards", test_focus_leaves_backwards);
  g_test_add_func ("/form/gives-back-its-values", test_form_gives_back_its_values);
  g_test_add_func ("/meter/stays-in-its-range", test_meter_stays_in_its_range);
  return g_test_run ();
}
