use routes::Route;
use routes::links::{for_others, route_in};

const ROUTE: &str = "#/crypt?seed=BBB-BBB-BCC&size=large";

#[test]
fn a_link_never_holds_a_path_of_the_players_device() {
    let route = Route::parse(ROUTE);
    for page in [
        "file:///home/ada/undercroft.html",
        "file:///C:/Users/Ada/Downloads/undercroft.html",
        "content://media/external/downloads/ada",
        "blob:null/1234",
    ] {
        assert_eq!(for_others(page, "", &route), ROUTE);
        let on_server = for_others(page, "https://example.org", &route);
        assert_eq!(on_server, format!("https://example.org/{ROUTE}"));
    }
    let served = for_others("http://192.168.1.7:8417/", "https://example.org", &route);
    assert_eq!(served, format!("http://192.168.1.7:8417/{ROUTE}"));
}

#[test]
fn a_link_reads_as_it_is_pasted() {
    for pasted in [
        ROUTE.to_owned(),
        format!("{ROUTE}\u{200b}"),
        format!(" <https://example.org/{ROUTE}>.\r\n"),
        format!("https://example.org/?fbclid=1{ROUTE}&utm_source=chat"),
        format!("Try this: \"{ROUTE}\" and weep"),
    ] {
        assert_eq!(route_in(&pasted), Some(Route::parse(ROUTE)), "{pasted}");
    }
    assert_eq!(route_in("UC1-ABC"), None);
}
