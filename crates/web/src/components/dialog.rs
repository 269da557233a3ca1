//! A modal sheet. The browser's own `<dialog>` traps focus, gives it back and closes on Escape.

use leptos::{html, prelude::*, text_prop::TextProp};

use super::Icon;
use crate::text::t;

/// A context. An open dialog silences the page's live regions, so one that must be heard is drawn in it too.
#[derive(Clone, Copy)]
pub struct InEveryDialog(pub Callback<(), AnyView>);

/// Its children exist only while it is open, so each opening starts afresh.
#[component]
pub fn Dialog(open: RwSignal<bool>, #[prop(into)] title: TextProp, children: ChildrenFn) -> impl IntoView {
    let node = NodeRef::<html::Dialog>::new();
    let shown = Memo::new(move |_| open.get());
    Effect::new(move || {
        let Some(dialog) = node.get() else { return };
        if !shown.get() {
            return dialog.close();
        }
        // The children must be there first, or the browser finds nothing to focus.
        request_animation_frame(move || {
            if shown.try_get_untracked() == Some(true) {
                _ = dialog.show_modal();
            }
        });
    });
    let close_on_backdrop = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            open.set(false);
        }
    };
    let (label, live) = (title.clone(), use_context::<InEveryDialog>());
    let body = move || {
        let title = title.clone();
        view! {
            <div class="dialog-body stack">
                <div class="dialog-head">
                    <h2>{move || title.get()}</h2>
                    <button
                        type="button"
                        class="button icon-only"
                        aria-label=t("ui.site.close")
                        on:click=move |_| open.set(false)
                    >
                        <Icon name="x" />
                    </button>
                </div>
                {children()}
                {live.and_then(|live| live.0.try_run(()))}
            </div>
        }
    };
    view! {
        <dialog
            class="dialog"
            node_ref=node
            aria-label=move || shown.get().then(|| label.get())
            on:close=move |_| open.set(false)
            on:mousedown=close_on_backdrop
        >
            {move || shown.get().then(&body)}
        </dialog>
    }
}
