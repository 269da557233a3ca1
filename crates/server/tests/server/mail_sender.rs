//! Letters on their way to a mail server on loopback.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use alibi_server::{Config, Services, Smtp};
use alibi_store::ListQuery;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpListener;

use crate::support::*;

/// Its URL, and the greetings that it has heard. It puts off every mail.
async fn busy_server() -> (String, Arc<Mutex<Vec<String>>>) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (url, heard) = (format!("smtp://{}", listener.local_addr().unwrap()), Arc::<Mutex<Vec<String>>>::default());
    let greetings = heard.clone();
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let (mut stream, mut greeting) = (BufReader::new(stream), String::new());
            stream.write_all(b"220 ready\r\n").await.unwrap();
            stream.read_line(&mut greeting).await.unwrap();
            greetings.lock().unwrap().push(greeting);
            stream.write_all(b"421 too busy\r\n").await.unwrap();
        }
    });
    (url, heard)
}

#[tokio::test]
async fn a_letter_fails_after_five_days_of_tries_and_a_damaged_one_holds_up_no_other() {
    let site = Site::new().await;
    let admin = site.user("Root").await;
    for name in ["ann", "bob", "cyd"] {
        let address = format!("{name}@example.org");
        site.services
            .accounts
            .register_with(&site.stranger().await, name, PASSWORD, &address, "default")
            .await
            .unwrap();
    }
    // One try in a quarter of an hour.
    let five_days = 5 * 24 * 4;
    site.sql(&format!("UPDATE outbox SET tries = {five_days} - CASE WHEN address LIKE 'ann%' THEN 0 ELSE 1 END")).await;
    site.sql("UPDATE outbox SET letter = '?', tries = 0 WHERE address LIKE 'cyd%'").await;

    let (url, greetings) = busy_server().await;
    let smtp = Smtp::new(&url, None, &"http://192.0.2.1:3000".parse().unwrap()).unwrap();
    let services = Services::open(Config { smtp: Some(smtp), ..config(&site.database.url) }).await.unwrap();
    let fates =
        format!("SELECT state || ' ' || ((due - {START}) / 60000) FROM outbox WHERE cause <> '' ORDER BY address");
    let all_tried = async {
        while site.sql(&fates).await.len() < 3 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), all_tried).await.unwrap();
    let fates = site.sql(&fates).await;
    assert!(fates[0].starts_with("failed") && fates[1] == "queued 15" && fates[2].starts_with("failed"), "{fates:?}");
    let outbox = services.outbox.outbox(&admin, &ListQuery::default().with("state", "failed")).await.unwrap().rows;
    let damaged = outbox.iter().find(|letter| letter.address == "cyd@example.org").unwrap();
    assert_eq!(damaged.subject, "This mail is damaged, and cannot be read.");
    assert_eq!(*greetings.lock().unwrap(), ["EHLO [192.0.2.1]\r\n"; 2]);
    services.close().await;
}

#[tokio::test]
async fn a_fault_of_the_sites_account_is_an_outage_and_all_mail_can_be_tried_again() {
    let mut site = Site::new().await;
    let (admin, server) = (site.user("Root").await, site.start_mailing().await);
    for (command, reply, state) in [
        ("AUTH", "550 5.7.30 Basic authentication is not supported for Client Submission", "queued"),
        ("MAIL", "550 Refused", "queued"),
        ("RCPT", "550 5.4.5 Daily user sending maximum reached", "queued"),
        ("RCPT", "554 5.7.1 Access denied", "queued"),
        ("RCPT", "550 relay not permitted", "queued"),
        (".", "550-5.4.5 Daily user sending limit exceeded.\r\n550 5.4.5 See the help", "queued"),
        (".", "554 Message rejected: Email address is not verified", "queued"),
        ("RCPT", "550 5.1.1 User unknown in relay recipient table", "failed"),
        ("RCPT", "550 No such mailbox", "failed"),
        (".", "554 5.7.1 This looks like spam", "failed"),
    ] {
        server.refuse(Some((command, reply)));
        let id = site.services.outbox.send_test_mail(&admin, "ann@example.org").await.unwrap();
        site.letters_tried(1).await;
        assert_eq!(site.services.outbox.letter(&admin, &id).await.unwrap().0.state, state, "{reply}");
    }
    server.refuse(None);
    site.services.outbox.retry_mail(&admin, None).await.unwrap();
    site.letters_tried(2).await;
    assert_eq!(site.sql("SELECT DISTINCT state FROM outbox").await, ["sent"]);
    site.services.close().await;
}

#[test]
fn port_465_means_tls_from_the_start() {
    for (url, server) in [
        ("smtp://mail.example:465", "mail.example:465 (TLS)"),
        ("smtps://mail.example", "mail.example:465 (TLS)"),
        ("smtp://mail.example", "mail.example:587 (STARTTLS)"),
        ("smtp://mail.example:465?tls=none", "mail.example:465 (unencrypted)"),
    ] {
        assert_eq!(Smtp::new(url, None, &"https://alibi.example".parse().unwrap()).unwrap().to_string(), server);
    }
}
