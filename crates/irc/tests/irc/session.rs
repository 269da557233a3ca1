use alibi_irc::{Event, Session, read_settings};

fn session(more: &str) -> Session {
    let file = format!("servers: {{net: {{server: x, channels: ['#w'], plugins: [{{class: 'TWG::Core'}}], {more}}}}}");
    Session::new(&read_settings("f", file.as_bytes(), None).unwrap().networks[0].server)
}

fn hear(session: &mut Session, lines: &[&str]) -> Vec<Event> {
    lines.iter().flat_map(|line| session.receive(line).unwrap()).collect()
}

fn sent(session: &mut Session) -> Vec<String> {
    std::iter::from_fn(|| session.next_line()).collect()
}

/// With ops, beside Ann, who has an account, and Bob, who was given a voice by somebody else.
fn inside() -> Session {
    let mut session = session("");
    let lines = [
        ":x 001 alibi :Hello",
        ":x 005 alibi WHOX MODES=2 CASEMAPPING=rfc1459 :are supported",
        ":x 422 alibi :No message",
        ":alibi!a@h JOIN #W",
        ":x 354 alibi #w a h alibi H@ 0",
        ":x 354 alibi #w ann 2001:db8::1 Ann[1] H :ann",
        ":x 354 alibi #w bob h Bob G+ 0",
        ":x 315 alibi #w :End",
    ];
    hear(&mut session, &lines);
    assert_eq!(sent(&mut session)[3..], ["JOIN #w", "MODE #w", "WHO #w %cuhnfa"]);
    session
}

#[test]
fn capabilities_may_come_in_several_lines_and_a_full_sasl_line_gets_an_empty_one() {
    let mut session = session(&format!("sasl: {{username: {}, password: {}}}", "u".repeat(49), "p".repeat(200)));
    sent(&mut session);
    hear(
        &mut session,
        &[":x CAP * LS * :sasl=PLAIN batch", ":x CAP * LS :account-tag", ":x CAP * ACK :account-tag sasl"],
    );
    assert_eq!(sent(&mut session), ["CAP REQ :account-tag sasl", "AUTHENTICATE PLAIN"]);
    hear(&mut session, &["AUTHENTICATE +"]);
    assert_eq!(sent(&mut session).iter().map(String::len).collect::<Vec<_>>(), [413, 14]);
}

#[test]
fn a_login_that_wants_sasl_never_goes_on_without_it() {
    for line in [":x CAP * LS :batch", ":x 001 alibi :Hello", ":x 904 alibi :No"] {
        let fault = session("sasl: {username: a, password: b}").receive(line).unwrap_err();
        assert!(fault.to_string().starts_with("SASL failed"), "{line}");
    }
}

#[test]
fn modes_are_set_once_for_players_alone_and_not_fought_over_for_ever() {
    let (mut session, voice) = (inside(), |nick: &str| (nick == "ann{1}").then_some(true));
    session.set_modes(true, voice);
    session.set_modes(true, voice);
    assert_eq!(sent(&mut session), ["MODE #w +m+v Ann[1]"]);
    for _ in 0..10 {
        hear(&mut session, &[":ChanServ!s@h MODE #w -m"]);
        session.set_modes(true, voice);
    }
    assert_eq!(sent(&mut session), ["MODE #w +m", "MODE #w +m"]);
    session.set_modes(false, |_| None);
    assert_eq!(sent(&mut session), ["MODE #w -v Ann[1]"]);
}

#[test]
fn only_messages_and_actions_are_heard_and_without_their_formatting() {
    let lines = [
        ":Bob!bob@h NOTICE alibi :!role",
        ":Bob!bob@h PRIVMSG alibi :\x01VERSION\x01",
        ":Bob!bob@h PRIVMSG #other :!start",
        ":Bob!bob@h PRIVMSG #w :\x01ACTION howls\x01",
        ":Bob!bob@h PRIVMSG ALIBI :\x0304,01!vote\x0f \x02ann",
        "\u{fffd}",
    ];
    let said = |event| if let Event::Said { in_private, text, .. } = event { (in_private, text) } else { panic!() };
    let heard: Vec<_> = hear(&mut inside(), &lines).into_iter().map(said).collect();
    assert_eq!(heard, [(false, "*howls*".to_owned()), (true, "!vote ann".to_owned())]);
}

#[test]
fn an_error_about_a_nick_is_not_reported_since_it_shows_who_was_written_to() {
    let events = hear(&mut inside(), &[":x 401 alibi Bob :No such nick", ":x 404 alibi #w :Cannot send"]);
    assert_eq!(events, [Event::Trouble("#w: Cannot send".to_owned())]);
}

#[test]
fn a_kick_empties_the_roster_and_the_bot_joins_again() {
    let mut session = inside();
    assert_eq!(
        session.roster().get("ANN{1}").map(|ann| (&*ann.host, ann.account.as_deref())),
        Some(("2001:db8::1", Some("ann")))
    );
    hear(&mut session, &[":Bob!bob@h KICK #w alibi :out"]);
    assert_eq!((session.can_speak(), session.roster().users().count()), (false, 0));
    assert_eq!(sent(&mut session), ["JOIN #w"]);
}
