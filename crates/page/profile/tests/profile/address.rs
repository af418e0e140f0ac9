use profile::{BadAddress, server_address};

#[test]
fn a_servers_address_reads_as_people_paste_it() {
    let addresses = [
        ("", ""),
        (" Example.org/ \r\n", "https://example.org"),
        (
            "\u{feff}<HTTPS://example.org/Games/index.html?debug#/crypt>",
            "https://example.org/Games",
        ),
        ("192.168.1.7:7420", "http://192.168.1.7:7420"),
        ("localhost:7420/#/scores", "http://localhost:7420"),
        ("[::1]:80", "http://[::1]:80"),
    ];
    for (typed, address) in addresses {
        assert_eq!(server_address(typed).as_deref(), Ok(address));
    }
    assert_eq!(
        server_address("file:///undercroft.html"),
        Err(BadAddress::Scheme)
    );
    for typed in ["two words", "https://", "https://user:secret@example.org"] {
        assert_eq!(server_address(typed), Err(BadAddress::Malformed), "{typed}");
    }
}
