//! A mail server on loopback that refuses what a test tells it to.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use alibi_server::{Config, Services, Smtp};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

use crate::support::*;

/// The start of a command, or `.` for the end of a mail, and the reply to it.
type Refusal = (&'static str, &'static str);

#[derive(Clone, Default)]
pub struct MailServer(Arc<Mutex<Option<Refusal>>>);

impl MailServer {
    pub fn refuse(&self, refusal: Option<Refusal>) {
        *self.0.lock().unwrap() = refusal;
    }

    async fn answer(self, stream: TcpStream) -> std::io::Result<()> {
        let (mut stream, mut line, mut in_mail) = (BufReader::new(stream), String::new(), false);
        stream.write_all(b"220 ready\r\n").await?;
        while stream.read_line(&mut line).await? > 0 {
            let command = std::mem::take(&mut line);
            if in_mail && command != ".\r\n" {
                continue;
            }
            in_mail = command == "DATA\r\n";
            let refusal = self.0.lock().unwrap().filter(|(start, _)| command.starts_with(start));
            let reply = match (refusal, command.split(' ').next()) {
                (Some((_, reply)), _) => reply,
                _ if in_mail => "354 go on",
                (_, Some("EHLO")) => "250-hello\r\n250 AUTH PLAIN",
                (_, Some("AUTH")) => "235 welcome",
                _ => "250 ok",
            };
            stream.write_all(format!("{reply}\r\n").as_bytes()).await?;
        }
        Ok(())
    }
}

impl Site {
    /// Restarts the server, with a mail server.
    pub async fn start_mailing(&mut self) -> MailServer {
        let (listener, server) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), MailServer::default());
        let (url, serving) = (format!("smtp://games:secret@{}", listener.local_addr().unwrap()), server.clone());
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(serving.clone().answer(stream));
            }
        });
        let smtp = Some(Smtp::new(&url, None, &"https://alibi.example".parse().unwrap()).unwrap());
        self.services.close().await;
        self.services =
            Services::open(Config { smtp, time: self.time.clone(), ..config(&self.database.url) }).await.unwrap();
        server
    }

    /// Waits until every letter has been tried this often.
    pub async fn letters_tried(&self, times: u32) {
        let tried = async {
            while !self.sql(&format!("SELECT id FROM outbox WHERE tries < {times}")).await.is_empty() {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(60), tried).await.unwrap();
    }
}
