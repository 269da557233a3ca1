//! The limits on `!invite NICK`, which keep the bot from being a nuisance.

use std::collections::BTreeMap;

use alibi_irc::{Invitation, Roster};
use alibi_protocol::{HOUR, Message, Millis, SECOND};

use super::words::Words;

const BETWEEN_ANY: Millis = 10 * SECOND;
const BETWEEN_SAME: Millis = HOUR;

#[derive(Default)]
pub(super) struct Invitations {
    last_tried: Option<Millis>,
    /// By folded nick.
    sent: BTreeMap<String, Millis>,
}

impl Invitations {
    /// Counts an attempt, or says why there may be none.
    pub fn admit(
        &mut self,
        words: &Words,
        roster: &Roster,
        (nick, never): (&str, &[String]),
        now: Millis,
    ) -> Result<(), String> {
        self.sent.retain(|_, at| now - *at < BETWEEN_SAME);
        let wait = self.last_tried.map_or(0, |at| at + BETWEEN_ANY - now);
        let refuse = |twg, key| {
            let message = Message::new(key).with("target", nick).with("secs", (wait + SECOND - 1) / SECOND);
            Err(words.twg_or(twg, &message))
        };
        match () {
            () if self.sent.contains_key(&roster.fold(nick)) => refuse("invite.spam", "ui.irc.invite.lately"),
            () if wait > 0 => refuse("invite.ratelimit", "ui.irc.invite.wait"),
            () if never.iter().any(|it| roster.is_same(it, nick)) => {
                refuse("invite.blacklisted", "ui.irc.invite.never")
            }
            () => {
                self.last_tried = Some(now);
                Ok(())
            }
        }
    }

    /// What the channel is told of the server's answer.
    pub fn settle(&mut self, words: &Words, roster: &Roster, nick: &str, outcome: Invitation, now: Millis) -> String {
        let (twg, key) = match outcome {
            Invitation::Sent => {
                self.sent.insert(roster.fold(nick), now);
                ("invite.confirm", "ui.irc.invite.sent")
            }
            Invitation::NoSuchNick => ("invite.nouser", "ui.irc.invite.no_such_nick"),
            Invitation::NeedsOps => ("invite.noops", "ui.irc.invite.needs_ops"),
        };
        words.twg_or(twg, &Message::new(key).with("target", nick))
    }
}
