use profile::{Account, Backup, Online};

const GOLDEN: &str = include_str!("../golden/profile-1.json");
const GOLDEN_KEY: &str = "0123456789abcdef0123456789abcdef";
const HOME: &str = "https://scores.invalid";
const OTHER: &str = "https://other.invalid";

/// As it is after a reload.
fn reread(online: &Online) -> Online {
    serde_json::from_str(&serde_json::to_string(online).unwrap()).unwrap()
}

fn released(server_in_use: Option<&str>) -> Online {
    let mut online = Backup::from_file(GOLDEN).unwrap().profile.online;
    assert!(online.is_unbound());
    online.bind(server_in_use);
    reread(&online)
}

#[test]
fn runs_wait_only_with_consent_and_only_once() {
    let mut account = Account::default();
    account.queue("before", None, None);
    account.join(1);
    account.queue("after", Some("ticket"), None);
    account.queue("after", None, None);
    let waiting = account.waiting.iter();
    let waiting: Vec<_> = waiting
        .map(|run| (&*run.code, run.ticket.as_deref()))
        .collect();
    assert_eq!(waiting, [("after", Some("ticket"))]);
    account.leave();
    assert!(account.waiting.is_empty());
}

#[test]
fn a_released_key_stays_with_the_server_in_use() {
    let mut online = released(Some(HOME));
    online.bind(Some(OTHER));
    assert_eq!(online.account(OTHER), None);

    online.account_mut(OTHER).join(7);
    let online = reread(&online);
    let (home, other) = (
        online.account(HOME).unwrap(),
        online.account(OTHER).unwrap(),
    );
    assert_eq!((&*home.key, home.waiting.len()), (GOLDEN_KEY, 1));
    assert_eq!(other.key, format!("{:032x}", 7));
    assert!(other.waiting.is_empty());
}

#[test]
fn a_key_with_no_server_in_use_goes_to_none_until_the_player_says_so() {
    let mut online = released(None);
    assert!(online.has_key());
    assert_eq!(online.account(OTHER), None);

    let old = online.old_keys(OTHER).remove(0);
    online.use_old_key(OTHER, &old);
    let account = online.account_mut(OTHER);
    assert!(!account.has_joined());
    account.join(7);
    assert_eq!((&*account.key, account.waiting.len()), (GOLDEN_KEY, 1));
    assert_eq!(online.old_keys(OTHER), []);
}

#[test]
fn each_server_has_its_own_consent() {
    let mut online = Online::default();
    online.bind(Some(HOME));
    assert!(!online.has_key());
    online.account_mut(OTHER).join(7);
    assert_eq!(online.account(HOME), None);
    online.account_mut(HOME).leave();
    assert!(online.account(OTHER).unwrap().has_joined());
}

#[test]
fn a_key_that_an_old_one_replaced_can_be_taken_up_again() {
    let mut online = released(Some(HOME));
    online.account_mut(OTHER).join(7);
    for expected in [GOLDEN_KEY.to_owned(), format!("{:032x}", 7)] {
        let [old] = &online.old_keys(OTHER)[..] else {
            panic!("there is one other key");
        };
        online.use_old_key(OTHER, old);
        online = reread(&online);
        let account = online.account(OTHER).unwrap();
        assert_eq!((&account.key, account.keys().len()), (&expected, 2));
    }
}
