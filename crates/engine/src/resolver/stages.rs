//! The stages of a trigger, in order. None depends on who submitted first.

use super::{
    input::{SeatSampler, TriggerInput},
    log::Log,
    progress::Resolver,
};

pub fn resolve<'a>(input: &TriggerInput<'a>, sampler: &mut impl SeatSampler) -> Log<'a> {
    let mut resolver = Resolver::new(input);
    if input.dawn {
        resolver.count_kills(sampler);
        resolver.travel_and_lodge();
        resolver.redirect();
        resolver.block();
        resolver.mark();
        resolver.attack();
        resolver.protect();
        resolver.guard(sampler);
        resolver.rescue();
        resolver.apply_attacks();
        resolver.revive();
        resolver.convert();
    } else {
        resolver.lynch(sampler);
        resolver.shoot_and_blast(sampler);
    }
    resolver.change_holders();
    resolver.follow_deaths();
    resolver.change_survivors(sampler);
    resolver.log
}
