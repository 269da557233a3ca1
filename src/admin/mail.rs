//! The outbox.

use alibi_server::admin::MailSummary;

use super::parts::*;

pub const SECTION: Section = Section {
    label: "ui.admin.mail.title",
    icon: "mail",
    routes: || vec![("/admin/mail", get(outbox).post(send)), ("/admin/mail/{id}", get(letter).post(handle))],
};

const STATES: [&str; 4] = ["queued", "sent", "failed", "dropped"];

fn state_name(state: &str) -> String {
    t(&format!("ui.admin.mail.state.{state}"))
}

fn state(postmark: &MailSummary) -> Cell {
    let chip = Cell::chip(state_name(&postmark.state));
    match postmark.state.as_str() {
        "failed" => chip.alarm(),
        "queued" => chip.accent(),
        _ => chip,
    }
}

async fn outbox(admin: AdminRequest) -> Reply {
    let letters = admin.services.outbox.outbox(&admin.caller, &admin.browse()).await?;
    admin.page(|| {
        let subject = |it: &MailSummary| Cell::text(&it.subject).link(format!("/admin/mail/{}", it.id));
        let list = List::new(letters)
            .search("ui.admin.mail.search")
            .filter("state", "ui.admin.mail.status", STATES.map(|state| (state, state_name(state))))
            .empty("ui.admin.mail.empty")
            .column("ui.admin.mail.subject", subject)
            .sorted("address", "ui.admin.mail.to", |it| Cell::text(&it.address))
            .sorted("state", "ui.admin.mail.status", |it| state(it).note(&it.cause))
            .sorted("created", "ui.admin.mail.created", |it| Cell::time(it.created));
        let page = Page::new(t("ui.admin.mail.title"));
        if !admin.services.mailer.sends_mail() {
            return page.part(notice("info", t("ui.admin.mail.no_server"))).list(list);
        }
        let test = Form::new("test", "ui.admin.mail.send").text("address", "ui.mail.address", "");
        let retry = Form::new("retry", "ui.admin.mail.retry_all").about(t("ui.admin.mail.retry_about"));
        page.list(list)
            .part(columns(card("ui.admin.mail.test", test.view()), card("ui.admin.mail.waiting", retry.view())))
    })
}

async fn send(admin: AdminRequest) -> Reply {
    let AdminRequest { services, caller, .. } = &admin;
    let done = match admin.action() {
        "test" => match services.outbox.send_test_mail(caller, admin.field("address")).await {
            Ok(id) => return admin.redirect_done(&format!("/admin/mail/{id}"), "ui.admin.mail.test_queued"),
            Err(problem) => Err(problem),
        },
        "retry" => services.outbox.retry_mail(caller, None).await.map(|()| "ui.admin.mail.retried"),
        _ => unknown_action(),
    };
    admin.answer_form(done, outbox).await
}

async fn letter(admin: AdminRequest) -> Reply {
    let (postmark, text) = admin.services.outbox.letter(&admin.caller, admin.id()).await?;
    admin.page(|| {
        let content = match text {
            Some(text) => view! { <p class="letter" dir="auto">{text}</p> }.into_any(),
            None if postmark.sealed => {
                Form::new("open", "ui.admin.mail.open").about(t("ui.admin.mail.sealed")).danger().view()
            }
            None => empty("lock", "ui.admin.read_only"),
        };
        let delivery = facts([
            ("ui.admin.mail.to", Cell::text(&postmark.address)),
            ("ui.admin.mail.created", Cell::time(postmark.created)),
            ("ui.admin.mail.tries", Cell::number(postmark.tries)),
            ("ui.admin.mail.cause", Cell::text(&postmark.cause)),
            ("ui.admin.mail.opened", Cell::time(postmark.opened)),
        ]);
        let retry = (admin.services.mailer.sends_mail() && postmark.is_undelivered())
            .then(|| Form::new("retry", "ui.admin.mail.retry").view());
        Page::new(&postmark.subject)
            .back("/admin/mail", t("ui.admin.mail.title"))
            .mark(state(&postmark))
            .part(columns(card("ui.admin.mail.text", content), card("ui.admin.mail.delivery", (delivery, retry))))
    })
}

async fn handle(admin: AdminRequest) -> Reply {
    let AdminRequest { services, caller, .. } = &admin;
    let done = match admin.action() {
        "open" => services.outbox.open_letter(caller, admin.id()).await.map(|()| "ui.admin.mail.was_opened"),
        "retry" => services.outbox.retry_mail(caller, Some(admin.id())).await.map(|()| "ui.admin.mail.retried"),
        _ => unknown_action(),
    };
    admin.answer_form(done, letter).await
}
