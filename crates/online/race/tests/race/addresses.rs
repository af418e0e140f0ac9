use engine::Options;
use race::Terms;
use race::address::{self, Address, GamePage};
use routes::Route;
use signal::{BadCode, BadRoom};

use crate::pair::room;
use crate::toy::TOY;

/// As the page gets it, by way of the address bar.
fn opened(route: &Route) -> Address {
    match Route::parse(&route.to_string()) {
        Route::Race { path } => Address::parse(&path),
        other => panic!("{other} is no race"),
    }
}

fn game_page(page: GamePage, game: Option<&str>, options: Option<Options>) -> Address {
    let game = game.map(str::to_owned);
    Address::Game {
        page,
        game,
        options,
    }
}

#[test]
fn an_invitation_survives_what_sites_add_to_it() {
    let link = address::join(&room(1));
    assert_eq!(link.to_string(), format!("#/race/join/{}", room(1)));
    assert_eq!(opened(&link), Address::Join(Ok(room(1))));
    let passed_on = format!("JOIN/{}?utm_source=chat", room(1)).to_lowercase();
    assert_eq!(Address::parse(&passed_on), Address::Join(Ok(room(1))));
}

#[test]
fn a_friends_code_leads_to_a_room_or_a_reply_or_is_refused() {
    let typed = room(1).to_string().to_lowercase().replace('-', " ");
    assert_eq!(
        address::of_friends_code(&typed),
        Ok(address::join(&room(1)))
    );
    assert_eq!(
        address::of_friends_code("ABCD-EFGH"),
        Err(BadRoom::Length(8))
    );
    let cut_short = address::of_friends_code("uca1-0123456789\r\n> abcdefgh?").unwrap();
    assert_eq!(opened(&cut_short), Address::Reply(Err(BadCode::Damaged)));
}

#[test]
fn terms_travel_in_the_address() {
    let terms = Terms::new(TOY, &Options::default().with("difficulty", "hard"));
    let route = address::on_terms(GamePage::Host, terms.clone());
    assert_eq!(
        route.to_string(),
        "#/race/host/toy?difficulty=hard&hero=knight"
    );
    for page in [GamePage::Host, GamePage::Swap, GamePage::Best] {
        let expected = game_page(page, Some("toy"), Some(terms.options.clone()));
        assert_eq!(opened(&address::on_terms(page, terms.clone())), expected);
    }
    assert_eq!(
        opened(&address::alone("toy")),
        game_page(GamePage::Alone, Some("toy"), None)
    );
}

#[test]
fn any_other_address_is_the_choice_of_rivals() {
    assert_eq!(
        opened(&Route::race("toy")),
        game_page(GamePage::New, Some("toy"), None)
    );
    for path in ["", "new/", "nonsense"] {
        assert_eq!(Address::parse(path), game_page(GamePage::New, None, None));
    }
}

#[test]
fn a_ghost_keeps_its_name_unless_that_would_break_the_page() {
    for (given, name) in [("Zoë & 猫?", "Zoë & 猫?"), ("two\nlines", "")] {
        let (code, name) = ("UC1-AB".to_owned(), name.to_owned());
        assert_eq!(
            opened(&address::ghost(&code, given)),
            Address::Ghost { code, name }
        );
    }
}
