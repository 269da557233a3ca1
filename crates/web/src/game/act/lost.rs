//! A tap that did not reach the server.

use std::cell::Cell;

use alibi_protocol::Message;
use leptos::prelude::*;

use crate::{
    components::Call,
    game::{effects::effect, model::GameModel},
    socket::ConnectionStatus,
};

const TAP_AGAIN: &str = "ui.game.tap_again";

pub fn is_lost(call: Call) -> bool {
    let problem = call.problem.read_untracked();
    problem.as_ref().is_some_and(|it| matches!(&*it.message.key, "problem.unreachable" | "problem.closing" | TAP_AGAIN))
}

/// Clears the problem of `call` when the clock changes. The problem of a lost tap stays until the phase ends, since a
/// restart moves the deadline too.
pub fn clear_with_clock(model: GameModel, call: Call) {
    let seen = Cell::new(None);
    effect(move || {
        let phase = Some(model.moment());
        if seen.replace(phase) != phase || !is_lost(call) {
            call.clear();
        }
    });
    // Once the socket is back, the message must not say that the server is down.
    effect(move || {
        if model.live.status.get() == ConnectionStatus::Live && is_lost(call) {
            call.problem.set(Some(Message::new(TAP_AGAIN).into()));
        }
    });
}
