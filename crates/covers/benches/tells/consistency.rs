//! What a careful accuser checks on one role's screen.

use alibi_protocol::*;

use crate::phone::{PublicResults, Screen, field};

/// The abilities that take nobody out of their house, and the kill, which is weighed apart.
const NO_VISITS: [&str; 15] = [
    "vote", "kill", "shoot", "bomb", "save", "reveal", "count", "inspect", "aim", "declare", "alert", "travel",
    "listen", "ignite", "carry",
];

/// How often each rule is broken.
pub fn faults(facts: &PublicResults, screen: &Screen) -> Vec<usize> {
    let Screen { hand, results } = screen;
    let claims = facts.claims(screen);
    let accused: Vec<Seat> = claims.iter().filter(|claim| claim.1).map(|claim| claim.0).collect();
    let living = |seats: &[Seat]| seats.iter().filter(|seat| facts.view.alive[seat.index()]).count();
    let count = |broken: &dyn Fn(&Entry) -> bool| results.iter().filter(|entry| broken(entry)).count();
    let target = |entry: &Entry| entry.seat(field("target"));
    let named_roles = || {
        let seen = results.iter().filter_map(|entry| target(entry).zip(entry.role(field("role"))));
        seen.chain(results.iter().flat_map(|entry| entry.roles(field("roles")).to_vec()))
    };

    let nightly = hand.prompts.iter().any(|p| p.trigger == Trigger::Dawn && !p.group && p.uses.is_none());
    let missed = |&&turn: &&Turn| nightly && facts.alive_for(hand.seat, turn) && results.iter().all(|e| e.turn != turn);
    let limit = facts
        .view
        .rulebook
        .role(hand.role)
        .and_then(|card| card.params.iter().find(|p| p.id.as_str() == "uses")?.default);
    let spent = if hand.team.is_some() { facts.revivals.len() } else { results.len() };
    let overdealt = |role: RoleId| {
        let mut holders: Vec<Seat> =
            named_roles().chain(facts.published.clone()).filter(|h| h.1 == role).map(|h| h.0).collect();
        holders.extend((role == hand.role).then_some(hand.seat));
        holders.sort();
        holders.dedup();
        holders.len() > 1 && !["citizen", "sheriff", "deputy", "mason", "mafia", "cultist"].contains(&role.as_str())
    };
    let unclaimed_mafia = facts.sides.iter().filter(|&(s, &mafia)| mafia && !accused.contains(s) && !facts.exposed(*s));
    let known_mafia = accused.len() + unclaimed_mafia.count();

    vec![
        facts.dawns.iter().filter(missed).count(),
        usize::from(hand.prompts.iter().any(|prompt| prompt.awaits(facts.view.clock.phase) && prompt.uses != Some(0))),
        usize::from(limit.is_some_and(|uses| {
            hand.params[&ParamId::new("uses")].map(|left| left as usize + spent) != Some(uses as usize)
        })),
        claims.iter().filter(|(seat, mafia)| facts.sides.get(seat).is_some_and(|side| side != mafia)).count(),
        named_roles().filter(|(seat, role)| facts.published.get(seat).is_some_and(|shown| shown != role)).count(),
        named_roles().filter(|&(_, role)| overdealt(role)).count(),
        claims.windows(2).filter(|pair| pair[0].0 == pair[1].0).count(),
        usize::from(accused.contains(&hand.seat) != facts.is_mafia(hand.role)),
        accused.iter().filter(|seat| facts.murdered.contains_key(seat)).count(),
        usize::from(known_mafia > facts.mafia),
        usize::from(known_mafia == facts.mafia && living(&accused) == 0 && facts.revivals.is_empty()),
        usize::from(2 * living(&accused) >= facts.view.alive.iter().filter(|&&alive| alive).count()),
        count(&|entry| target(entry).is_some_and(|target| !facts.alive_for(target, entry.turn))),
        count(&|entry| entry.flag(field("saved")) && !facts.quiet(entry.turn)),
        count(&|entry| {
            entry.fields.contains_key(&field("saved"))
                && target(entry).and_then(|t| facts.murdered.get(&t)) == Some(&entry.turn)
        }),
        count(&|entry| entry.counts(field("votes")).iter().any(|&(seat, _)| !facts.alive_for(seat, entry.turn))),
        count(&|entry| {
            let votes = entry.counts(field("votes"));
            let Some(&Some(lynched)) = facts.lynched.get(&entry.turn) else { return false };
            let own = votes.iter().find(|vote| vote.0 == lynched).map_or(0, |vote| vote.1);
            own == 0 || votes.iter().any(|&(seat, votes)| seat != lynched && votes >= own)
        }),
        count(&|entry| {
            let shown = target(entry).and_then(|target| facts.view.rulebook.role(*facts.published.get(&target)?));
            let visited = entry.seats(field("visited"));
            let by_kill = visited.iter().all(|seat| facts.murdered.get(seat) == Some(&entry.turn));
            let goes_out =
                |ability: &AbilityId| !NO_VISITS.contains(&ability.as_str()) || (by_kill && ability.as_str() == "kill");
            !visited.is_empty() && shown.is_some_and(|card| !card.abilities.iter().any(goes_out))
        }),
        count(&|entry| {
            let is_gone = |card: &RoleCard| {
                facts.published.iter().any(|(&seat, &role)| role == card.id && !facts.alive_for(seat, entry.turn))
            };
            let hinders =
                |card: &&RoleCard| card.abilities.iter().any(|it| ["block", "jail", "travel"].contains(&it.as_str()));
            entry.kind.as_str() == "no_result" && facts.view.rulebook.roles.iter().filter(hinders).all(is_gone)
        }),
        count(&|entry| {
            let sides: Option<Vec<bool>> =
                entry.seats(field("targets")).iter().map(|seat| facts.sides.get(seat).copied()).collect();
            match (entry.kind.as_str(), sides.as_deref()) {
                ("comparison", Some(&[one, other])) => (one == other) != entry.flag(field("same")),
                ("neighbours", Some(sides)) => sides.contains(&true) != entry.flag(field("mafia")),
                ("comparison" | "errand", _) => entry
                    .seats(field("targets"))
                    .iter()
                    .any(|&seat| seat == hand.seat || !facts.alive_for(seat, entry.turn)),
                _ => false,
            }
        }),
        count(&|entry| {
            let alike = |other: &&Entry| {
                (other.kind, other.seats(field("targets"))) == (entry.kind, entry.seats(field("targets")))
            };
            entry.fields.contains_key(&field("targets"))
                && results.iter().filter(alike).any(|other| other.fields != entry.fields)
        }),
        count(&|entry| {
            let is_unvisited = entry.kind.as_str() == "watching" && entry.seats(field("visitors")).is_empty();
            let was_murdered = target(entry).and_then(|it| facts.murdered.get(&it)) == Some(&entry.turn);
            (is_unvisited && was_murdered)
                || entry.seats(field("visitors")).iter().any(|&it| it == hand.seat || !facts.alive_for(it, entry.turn))
        }),
        facts
            .published
            .iter()
            .filter(|&(seat, role)| {
                let groups =
                    |role: RoleId| facts.view.rulebook.role(role).map(|card| &card.groups).filter(|it| !it.is_empty());
                groups(hand.role).is_some()
                    && hand
                        .team
                        .as_ref()
                        .is_some_and(|list| list.contains(seat) != (groups(*role) == groups(hand.role)))
            })
            .count(),
        count(&|entry| {
            entry
                .roles(field("roles"))
                .iter()
                .any(|&(seat, _)| !facts.exposed(seat) && facts.alive_for(seat, entry.turn.next()))
        }),
    ]
}
