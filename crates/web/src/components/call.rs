//! Calling a server function, and showing its error.

use std::pin::Pin;

use alibi_protocol::Problem;
use leptos::{prelude::*, task::spawn_local};

use super::Icon;
use crate::{api::ApiError, text::use_narrator};

type Done = Box<dyn FnOnce()>;

/// Runs server functions for one control or form, and keeps their pending state and last problem.
#[derive(Clone, Copy, Default)]
pub struct Call {
    running: RwSignal<u32>,
    pub problem: RwSignal<Option<Problem>>,
}

impl Call {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn pending(self) -> bool {
        self.running.get() > 0
    }

    /// For `aria-busy`.
    pub fn busy(self) -> Option<&'static str> {
        self.pending().then_some("true")
    }

    pub fn clear(self) {
        self.problem.set(None);
    }

    pub fn send<T: 'static>(self, reply: impl Future<Output = Result<T, ApiError>> + 'static) {
        self.run(reply, drop);
    }

    /// `done` is skipped when the control has left the page meanwhile, since the signals it would use are gone.
    pub fn run<T: 'static>(
        self,
        reply: impl Future<Output = Result<T, ApiError>> + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        self.spawn(Box::pin(async move {
            let value = reply.await?;
            Ok(Box::new(move || done(value)) as Done)
        }));
    }

    /// Apart from `run`, so that it is not compiled again for every call.
    fn spawn(self, reply: Pin<Box<dyn Future<Output = Result<Done, ApiError>>>>) {
        self.clear();
        self.running.update(|running| *running += 1);
        spawn_local(async move {
            let reply = reply.await;
            if self.running.try_update(|running| *running -= 1).is_none() {
                return;
            }
            match reply {
                Ok(done) => done(),
                Err(ApiError(problem)) => self.problem.set(Some(problem)),
            }
        });
    }

    /// As [`Self::run`], but a second tap while the first is on its way does nothing.
    pub fn run_once<T: 'static>(
        self,
        reply: impl Future<Output = Result<T, ApiError>> + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        if self.running.get_untracked() == 0 {
            self.run(reply, done);
        }
    }
}

/// Whether it is pending.
impl From<Call> for Signal<bool> {
    fn from(call: Call) -> Self {
        Self::derive(move || call.pending())
    }
}

/// The problem of a call. With `field`, only one about that field; with `except`, any but those.
#[component]
pub fn ProblemLine(
    call: Call,
    #[prop(optional)] field: Option<&'static str>,
    #[prop(optional)] except: &'static [&'static str],
    #[prop(optional, into)] id: Option<String>,
) -> impl IntoView {
    let narrator = use_narrator();
    let belongs = move |problem: &Problem| match (field, problem.field.as_deref()) {
        (Some(field), about) => about == Some(field),
        (None, about) => about.is_none_or(|about| !except.contains(&about)),
    };
    let line = move || {
        let problem = call.problem.get().filter(belongs)?;
        Some(view! { <Icon name="alert" /> <span>{narrator.prose(&problem.message)}</span> })
    };
    view! { <p class="problem" role="alert" id=id>{line}</p> }
}
