use std::time::Duration;

use alibi_irc::{GameSettings, Settings, read_settings};
use alibi_protocol::RoleId;

const FILE: &str = r##"options:
  log_output: false
servers:
  first:
    server: irc.example.org
    ssl: {use: true, verify: false}
    sasl: {username: alibi, password: 12345}
    nick: Wolfie
    shared:
        admins:
          - "ann"
    channels: ["#lobby", "#wolves sesame"]
    plugins:
      -
        class: "TWG::Core"
        options:
            game_channel: "#Wolves"
            default_lang: :Vampire
            game_timers:
                registration: 30
                day: 60
                day_warn: [30, 10]
                night: 45
                dramatic_effect: 0
      - class: "TWG::Witch"
        options:
      - class: "TWG::Seer"
        options: {odds_per_player: 20}
      - class: "TWG::Invite"
        options: {blacklist: [bob]}
      - class: "TWG::Moretime"
      - class: "TWG::Batsignal"
  second:
    server: irc.example.net
    channels: ["#mafia"]
    encoding: utf-8
    plugins:
      - class: TWG::IRC
        options: {game_timers: {day_warn: 15}}
"##;

fn read(text: &str, only: Option<&str>) -> Result<Settings, String> {
    read_settings("cinchize.yml", text.as_bytes(), only).map_err(|error| error.to_string())
}

#[test]
fn a_file_of_twgbot_gives_every_network_and_names_what_it_ignores() {
    let Settings { networks, ignored } = read(FILE, None).unwrap();
    assert_eq!(ignored, ["options", "servers.first.ssl.verify", "servers.second.encoding", "TWG::Batsignal"]);
    let [first, second] = &networks[..] else { panic!("{networks:?}") };
    let expected = GameSettings {
        admins: vec!["ann".to_owned()],
        pack: Some("vampire".to_owned()),
        registration: 30,
        day: 60,
        night: 45,
        day_warnings: vec![30, 10],
        dramatic_pause: 0,
        roles: vec![(RoleId::new("seer"), Some(20)), (RoleId::new("witch"), None)],
        never_invited: Some(vec!["bob".to_owned()]),
        more_time: Some(120),
        may_resign: false,
        may_switch_roles: false,
    };
    assert_eq!(first.game, expected);
    let server = &first.server;
    assert_eq!((server.port, server.tls, &*server.nick, &*server.channel), (6697, true, "Wolfie", "#Wolves"));
    assert_eq!(
        server.channels.iter().map(|(_, key)| Some(&*key.as_ref()?.0)).collect::<Vec<_>>(),
        [None, Some("sesame")]
    );
    assert_eq!(server.sasl.as_ref().unwrap().1.0, "12345");
    assert!(!format!("{first:?}").contains("12345"));

    assert_eq!(
        (second.server.port, &*second.server.channel, &second.game.day_warnings[..]),
        (6667, "#mafia", &[15][..])
    );
    assert_eq!((second.server.line_interval, second.server.burst), (Duration::from_secs(1), 5));
}

#[test]
fn one_network_can_be_named() {
    let Settings { networks, ignored } = read(FILE, Some("second")).unwrap();
    assert_eq!((networks.len(), &*networks[0].name), (1, "second"));
    assert_eq!(ignored, ["options", "servers.second.encoding"]);
    assert_eq!(
        read(FILE, Some("third")).unwrap_err(),
        "cinchize.yml: there is no network `third`; it has: first, second"
    );
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let windows = FILE.replace('\n', "\r\n");
    let utf16: Vec<u8> = "\u{feff}".encode_utf16().chain(windows.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), format!("\u{feff}---\n{FILE}").as_bytes(), &utf16] {
        assert_eq!(
            read_settings("f", bytes, None).unwrap().networks[0].game,
            read(FILE, None).unwrap().networks[0].game
        );
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_line_and_cause() {
    for (right, wrong, line, cause) in [
        ("day: 60", "day: 5", 21, "`day` must be from 20 to 604800"),
        ("day: 60", "day: 2m", 21, "in digits"),
        ("[30, 10]", "often", 22, "`day_warn` must be a number"),
        ("odds_per_player: 20", "odds_per_player: 101", 28, "from 0 to 100"),
        ("nick: Wolfie", "nick: big wolf", 8, "cannot be a nick"),
        ("\"#Wolves\"", "Wolves", 17, "starts with #"),
        ("password: 12345", "password: \"a\\r\\nQUIT\"", 7, "one line"),
        ("\"TWG::Core\"", "\"TWG::Heart\"", 5, "lacks the plugin `TWG::Core`"),
        ("    server: irc.example.net\n", "", 34, "`server`"),
        ("    channels: [\"#mafia\"]", "    channels:\n      - #mafia", 36, "needs quotes"),
        ("    nick: Wolfie", "\tnick: Wolfie", 8, ""),
    ] {
        let error = read(&FILE.replace(right, wrong), None).unwrap_err();
        assert!(error.starts_with(&format!("cinchize.yml:{line}:")) && error.contains(cause), "{wrong}: {error}");
    }
}
