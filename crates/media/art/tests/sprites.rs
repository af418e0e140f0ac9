use art::{Bitmap, COMMON, ContactSheet, Paint, Palette, Sheet, Sprite};

fn sheet(entries: &str) -> Sheet {
    Sheet::parse(&[&format!("[{entries}]")]).unwrap()
}

fn error(entries: &str) -> String {
    Sheet::parse(&[&format!("[{entries}]")])
        .unwrap_err()
        .to_string()
}

/// The frames of the last entry, with a slash between rows.
fn frames(entries: &str) -> Vec<String> {
    let sheet = sheet(entries);
    let sprite = sheet.sprites().last().unwrap();
    let text = |frame| sprite.bitmap(frame).rows().collect::<Vec<_>>().join("/");
    (0..sprite.frames()).map(text).collect()
}

fn actor(id: &str, rows: &[&str], idle: &str) -> String {
    format!(
        r#"(id: "{id}", role: Actor, idle: {idle}, grid: "{}"),"#,
        rows.join("\n")
    )
}

const GOOD_ACTOR: [&str; 4] = ["kkkkk", "kwRrk", "kwRrk", "kkkkk"];

#[test]
fn svg_has_one_path_a_colour_and_merges_runs() {
    let sheet = sheet(r#"(id: "a", grid: "rrr.\nkrkk")"#);
    let sprite = sheet.get("a").unwrap();
    let paths = concat!(
        r##"<path fill="#14101f" d="M0 1h1v1h-1zM2 1h2v1h-2z"/>"##,
        r##"<path fill="#b82e3e" d="M0 0h3v1h-3zM1 1h1v1h-1z"/>"##,
    );
    assert_eq!(sprite.svg_paths(0, &Palette::default()), paths);
    assert!(
        sprite
            .svg(0, &Palette::default())
            .contains(r#"viewBox="0 0 4 2""#)
    );
}

#[test]
fn pixels_and_css_follow_an_edited_palette() {
    let mut palette = Palette::default();
    palette.set(Paint::INK, 0x010203);
    let sheet = sheet(r#"(id: "a", grid: "k.")"#);
    assert_eq!(
        sheet.get("a").unwrap().rgba(0, &palette),
        [1, 2, 3, 255, 0, 0, 0, 0]
    );
    assert!(
        palette
            .css_variables()
            .starts_with("--ink:#010203;--night:#221c35;")
    );
}

#[test]
fn variants_are_recoloured_mirrored_turned_and_layered() {
    let variant = |steps: &str| {
        let sources = r#"(id: "a", grid: "rg\nU."), (id: "dot", grid: "..\n.w")"#;
        frames(&format!(r#"{sources}, (id: "b", from: "a", {steps})"#)).remove(0)
    };
    assert_eq!(variant(r#"recolour: "rg gr U.""#), "gr/..");
    assert_eq!(variant("mirror: true"), "gr/.U");
    assert_eq!(variant("turn: 1"), "Ur/.g");
    assert_eq!(variant(r#"over: ["dot"]"#), "rg/Uw");
    assert_eq!(variant("symmetric: true"), "rggr/U..U");
}

#[test]
fn an_outline_surrounds_colour_but_not_ink() {
    assert_eq!(
        frames(r#"(id: "a", outline: true, grid: ".....\n.r.k.\n.....")"#),
        [".k.../krkk./.k..."]
    );
}

#[test]
fn idle_frames_are_made_and_inherited() {
    assert_eq!(
        frames(r#"(id: "a", idle: Bob, grid: "r\ng\nU\nw")"#)[1],
        "./r/g/w"
    );
    assert_eq!(
        frames(r#"(id: "a", idle: Float, grid: ".\nr\n.")"#)[1],
        "r/./."
    );
    let flame = r#"(id: "a", idle: Swap("yO Oy"), grid: "yO")"#;
    assert_eq!(
        frames(&format!(r#"{flame}, (id: "b", from: "a", recolour: "yc")"#)),
        ["cO", "Oc"]
    );
    assert_eq!(
        frames(&format!(r#"{flame}, (id: "b", from: "a", idle: Still)"#)),
        ["yO"]
    );
}

#[test]
fn errors_name_the_sprite_the_row_and_the_cause() {
    let cases = [
        (
            r#"(id: "a", grid: "kk\nk")"#,
            "row 2 is 1 wide, but the first is 2",
        ),
        (
            r#"(id: "a", grid: "kk\nké")"#,
            "row 2, column 2: 'é' is not in the palette",
        ),
        (
            r#"(id: "a", grid: "k"), (id: "a", grid: "k")"#,
            "the id is used twice",
        ),
        (r#"(id: "a", from: "b")"#, "there is no sprite b"),
        (
            r#"(id: "a", from: "b"), (id: "b", from: "a")"#,
            "it is made from itself",
        ),
        (r#"(id: "a")"#, "give either `grid` or `from`"),
        (r#"(id: "a", grid: " ")"#, "the grid is empty"),
        (
            r#"(id: "a", grid: "k", recolour: "kx")"#,
            r#""kx" is not a pair of palette letters"#,
        ),
        (
            r#"(id: "a", grid: "k", idle: Grid("kk"))"#,
            "in the idle frame, the grid is not the size of the sprite",
        ),
    ];
    for (entries, cause) in cases {
        assert_eq!(error(entries), format!("sprite a: {cause}"));
    }
    assert!(error(r#"(id: "a", gird: "k")"#).starts_with("sprite file 1: line 1,"));
    assert!(Bitmap::parse(&"k".repeat(art::MAX_SIDE + 1)).is_err());
}

#[test]
fn windows_files_read_like_clean_ones() {
    let clean = "[(id: \"a\", grid: \"\n  rg\n\n  gr\n\")]";
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    assert_eq!(
        Sheet::parse(&[&windows]).unwrap(),
        Sheet::parse(&[clean]).unwrap()
    );
}

#[test]
fn a_table_entry_compiles_to_the_same_sprite() {
    let original = sheet(&actor("a", &GOOD_ACTOR, "Bob"));
    let entries: String = original.sprites().map(Sprite::table_entry).collect();
    assert_eq!(sheet(&entries), original);
}

#[test]
fn inserting_a_known_id_replaces_the_sprite() {
    let mut sheet = sheet(r#"(id: "a", grid: "k")"#);
    let mut edited = sheet.get("a").unwrap().clone();
    edited.bitmap_mut(0).set(0, 0, Paint::from_letter('r'));
    sheet.insert(edited.clone());
    assert_eq!(sheet.sprites().collect::<Vec<_>>(), [&edited]);
}

#[test]
fn each_look_rule_is_checked() {
    let problems = |rows: &[&str], idle| sheet(&actor("a", rows, idle)).check();
    assert!(problems(&GOOD_ACTOR, "Bob").is_empty());
    assert_eq!(problems(&GOOD_ACTOR, "Still"), ["a has no idle frame"]);
    assert_eq!(
        problems(&["wRrk", "wRrw"], "Bob"),
        ["a has no dark outline"]
    );
    assert_eq!(
        problems(&["kkk", "kwk", "kkk"], "Bob"),
        ["a has under three tones inside its outline"]
    );
    assert!(problems(&["kkkkk", "k123k", "kkkkk"], "Bob")[0].contains("too dark"));
    assert!(
        problems(
            &["kkkkk...", "kwRrk...", "kkkkk...", "........", "........"],
            "Bob"
        )[0]
        .contains("fills")
    );

    let crowd = ["a", "b", "c", "d"]
        .map(|id| actor(id, &GOOD_ACTOR, "Bob"))
        .concat();
    assert_eq!(
        sheet(&crowd).check(),
        ["a, b, c, d share a silhouette; at most 3 may"]
    );
}

#[test]
fn the_common_sprites_keep_the_rules() {
    let sheet = Sheet::parse(COMMON).unwrap();
    assert_eq!(sheet.check(), [""; 0]);
    let is_common = |id: &str| id.starts_with("ui.") || id.starts_with("hall.");
    assert!(sheet.sprites().all(|sprite| is_common(&sprite.id)));
}

#[test]
fn a_contact_sheet_shows_each_sprite_and_its_label() {
    let sheet = sheet(r#"(id: "ui.a", grid: "r"), (id: "ui.b", grid: "g")"#);
    let palette = Palette::default();
    let contact = ContactSheet::labelled(sheet.sprites());
    let svg = contact.svg(&palette);
    assert!(
        sheet
            .sprites()
            .all(|sprite| svg.contains(&sprite.svg_paths(0, &palette)))
    );
    assert_ne!(svg, ContactSheet::numbered(sheet.sprites()).svg(&palette));
    #[cfg(feature = "png")]
    assert!(contact.png(&palette).unwrap().starts_with(b"\x89PNG"));
}
