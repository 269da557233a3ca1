//! Forging by hand. It changes one phone, and leaves no marker and no way back.

use alibi_engine::results::{Audience, ResultKind, feed_order, insert_in_order};
use alibi_protocol::{Entry, Forgery, Refusal, RoleId, Seat, Tampering, TamperingKind};

use crate::game::Game;

impl Game {
    pub(super) fn forge(&mut self, seat: Seat, role: RoleId, forgery: &Forgery) -> Result<(), Refusal> {
        let forgery = self.checked_forgery(seat, self.cover(role)?, forgery)?;
        let by_feed = self.alive_by_feed(seat);
        let turn = self.clock().turn;
        self.phone_mut(seat).persona_mut(role).mark_seen(turn);
        self.apply_forgery(seat, role, &forgery);
        // A forged death shows in the list of the living, whatever was marked there before.
        for (other, (was, is)) in self.state.seats().zip(by_feed.into_iter().zip(self.alive_by_feed(seat))) {
            if was != is {
                self.phone_mut(seat).marks.remove(&other);
            }
        }
        self.record.note_tampering(Tampering { turn, seat, role, trick: TamperingKind::ByHand(forgery) });
        Ok(())
    }

    fn apply_forgery(&mut self, seat: Seat, role: RoleId, forgery: &Forgery) {
        match *forgery {
            Forgery::Add(ref entry) => insert_in_order(self.feed_for(seat, role, entry), entry.clone()),
            Forgery::Delete(ref entry) => {
                let feed = self.feed_for(seat, role, entry);
                if let Some(at) = feed.iter().rposition(|other| other == entry) {
                    feed.remove(at);
                }
            }
            Forgery::Edit { ref old, ref new } if old.kind == new.kind && feed_order(old) == feed_order(new) => {
                if let Some(entry) = self.feed_for(seat, role, old).iter_mut().find(|other| *other == old) {
                    *entry = new.clone();
                }
            }
            Forgery::Edit { ref old, ref new } => {
                self.apply_forgery(seat, role, &Forgery::Delete(old.clone()));
                self.apply_forgery(seat, role, &Forgery::Add(new.clone()));
            }
            Forgery::Team(ref members) => {
                let own = self.state.catalogue().role(role);
                let has_own_list = !own.is_in_team() && own.known_group().is_some();
                let phone = self.phone_mut(seat);
                *if has_own_list { &mut phone.persona_mut(role).forged_list } else { &mut phone.forged_team } =
                    Some(members.clone());
            }
            Forgery::Lover(lover) => {
                let phone = self.phone_mut(seat);
                (phone.lover, phone.lover_is_forged) = (lover, true);
            }
            Forgery::Uses { ability, uses } => {
                _ = self.phone_mut(seat).persona_mut(role).forged_uses.insert(ability, uses)
            }
            Forgery::Alive { seat: marked, alive } => _ = self.phone_mut(seat).marks.insert(marked, alive),
        }
    }

    /// The list in which a result belongs.
    fn feed_for(&mut self, seat: Seat, role: RoleId, entry: &Entry) -> &mut Vec<Entry> {
        let phone = &mut self.phones[seat.index()];
        if ResultKind::of(entry).audience == Audience::Role {
            phone.persona_mut(role).feed_to_forge()
        } else {
            phone.own_news(self.state.news())
        }
    }
}
