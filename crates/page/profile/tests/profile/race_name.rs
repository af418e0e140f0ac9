use profile::{Backup, Profile};

#[test]
fn it_starts_as_a_released_profiles_name_and_then_goes_its_own_way() {
    let file = include_str!("../golden/profile-1.json");
    let mut profile = Backup::from_file(file).unwrap().profile;
    assert_eq!(profile.settings.race_name(), "Ædda 勇者");
    for chosen in ["Ash", ""] {
        profile.settings.set_race_name(chosen.to_owned());
        let settings = Profile::from_json(&profile.to_json()).unwrap().settings;
        assert_eq!(settings.race_name(), chosen);
        assert_eq!(settings.name, "Ædda 勇者");
    }
}
