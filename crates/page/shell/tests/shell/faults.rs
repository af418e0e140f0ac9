use engine::BadOptions;
use shell::faults::abridged;

#[test]
fn an_error_that_quotes_a_long_paste_keeps_its_subject_and_its_remedy() {
    let error = |given: &str| BadOptions::unknown("size", given, ["small", "large"]).to_string();
    assert_eq!(abridged(&error("huge")), error("huge"));
    let short = abridged(&error(&"é".repeat(50_000)));
    assert!(short.starts_with("unknown size `é"), "{short}");
    assert!(short.ends_with("é`; choose from: small, large"), "{short}");
    assert!(short.chars().count() < 280);
}
