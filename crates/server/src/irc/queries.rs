//! The commands that only ask.

use alibi_protocol::{DayEnds, Message, Seat};

use super::bot::{Bot, Sender};
use super::outbox::{Address, To};
use super::{announcements, briefings};
use crate::error::{Outcome, refuse};
use crate::games::chat;
use crate::games::irc::{self, IrcView};

impl Bot {
    fn view_or_refusal(&self) -> Outcome<&IrcView> {
        self.view().ok_or_else(|| self.no_game())
    }

    /// It is the same for every role.
    pub fn help(&mut self, sender: &Sender) {
        let (words, settings) = (self.words(), &self.network.game);
        let has_trials = self.game().is_some_and(|game| game.rulebook.options.day_ends == DayEnds::Trial);
        let optional = [
            ("moretime", settings.more_time.is_some()),
            ("invite", settings.never_invited.is_some()),
            ("plugins", settings.may_switch_roles),
            ("resign", settings.may_resign),
            ("guilty", has_trials),
            ("innocent", has_trials),
        ];
        let optional = optional.into_iter().filter_map(|(id, is_on)| is_on.then_some(id));
        let others: Vec<_> =
            ["langs"].into_iter().chain(optional).chain(["stop"]).map(|id| words.command(id)).collect();
        let lines = [
            words.with_commands("ui.irc.help.before", &["start", "join", "bots", "setup"]),
            words.with_commands(
                "ui.irc.help.by_day",
                &["vote", "abstain", "cancel", "votes", "ready", "players", "time"],
            ),
            words.with_commands("ui.irc.help.in_private", &["role", "link"]).with("others", others.join(" ")),
        ];
        lines.iter().for_each(|line| self.outbox.reply(&sender.in_private(), &words.say(line)));
    }

    pub fn role(&mut self, sender: &Sender) -> Outcome<()> {
        let view = self.view_or_refusal()?;
        let Some((person, own)) = sender.player.as_ref().and_then(|it| view.seats.get_key_value(&it.id)) else {
            return refuse("problem.not_a_resident");
        };
        if own.game.is_none() {
            return refuse("problem.not_started");
        }
        // Some clients show a notice in the channel's window, where it could be taken for a public line.
        let (to, lines) = (Address::from(To::Player(person.clone())), briefings::recap(&self.words(), own));
        lines.iter().for_each(|line| self.outbox.reply(&to, line));
        Ok(())
    }

    pub fn players(&mut self, sender: &Sender) -> Outcome<()> {
        let (words, view, roster) = (self.words(), self.view_or_refusal()?, self.session.roster());
        let renamed = view.seats.iter().filter_map(|(person, own)| {
            let nick = self.identities.nick(roster, person)?;
            let line = Message::new("ui.irc.goes_by").with("name", own.seat).with("nick", nick);
            (!is_name_of(view, own.seat, nick)).then(|| words.say(&line))
        });
        let line = [announcements::players(&words, view)].into_iter().chain(renamed).collect::<Vec<_>>().join(" ");
        self.outbox.reply(&sender.where_asked(), &line);
        Ok(())
    }

    pub async fn time(&mut self, sender: &Sender) -> Outcome<()> {
        let view = self.run(|city| Ok(irc::view(city, i64::MAX))).await?;
        let words = self.words();
        let line = announcements::reading_time(&words, &view).unwrap_or_else(|| announcements::time(&words, &view));
        self.outbox.reply(&sender.where_asked(), &line);
        Ok(())
    }

    pub async fn votes(&mut self, sender: &Sender) -> Outcome<()> {
        let (words, lines) = (self.words(), self.run(|city| chat::count_votes(city)).await?);
        let leads = |at: usize| self.game().and_then(|game| game.ballots.get(at)).is_some_and(|ballot| ballot.leading);
        let mark = alibi_irc::text::ITALIC;
        let line = |(at, line)| if leads(at) { format!("{mark}{}{mark}", words.say(line)) } else { words.say(line) };
        let count = lines.iter().enumerate().map(line).collect::<Vec<_>>().join(" · ");
        self.outbox.reply(&sender.where_asked(), &count);
        Ok(())
    }

    pub fn city_link(&mut self, sender: &Sender) -> Outcome<()> {
        let line = Message::new("ui.irc.in_browser").with("link", self.view_or_refusal()?.link.as_str());
        self.outbox.reply(&sender.where_asked(), &self.words().say(&line));
        Ok(())
    }

    pub async fn seat_link(&mut self, sender: &Sender) -> Outcome<()> {
        let Some(player) = &sender.player else { return self.city_link(sender) };
        // The seat may have moved to an account by now.
        let person = self.env.store.person(&player.id, self.env.time.now()).await?.unwrap_or_else(|| player.clone());
        let code = crate::input::codes::draw_long();
        let line = self.run(move |city| irc::browser_link(city, &person, &code)).await?;
        self.outbox.reply(&To::Player(player.id.clone()).into(), &self.words().say(&line));
        Ok(())
    }

    /// Puts a seat's name in the place of each nick that its player has taken since. A seat's own name comes first.
    pub fn with_seat_names(&self, typed: &str) -> String {
        let Some(view) = self.view() else { return typed.to_owned() };
        let name = |word: &str| {
            let is_a_name = Seat::all(view.names.len()).any(|seat| is_name_of(view, seat, word));
            let person = self.identities.player(self.session.roster(), word).filter(|_| !is_a_name)?;
            view.names.get(view.seats.get(person)?.seat.index()).cloned()
        };
        let part = |part: &str| {
            let word = part.trim_end_matches([' ', ',', ':']);
            name(word.trim_start_matches('@')).map_or_else(|| part.to_owned(), |name| name + &part[word.len()..])
        };
        typed.split_inclusive([' ', ',']).map(part).collect()
    }
}

fn is_name_of(view: &IrcView, seat: Seat, nick: &str) -> bool {
    view.names.get(seat.index()).is_some_and(|name| name.eq_ignore_ascii_case(nick))
}
