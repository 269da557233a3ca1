//! A push service on loopback, with the browsers behind it.

use std::sync::{Arc, Mutex};

use alibi_protocol::PushSubscription;
use alibi_server::Caller;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use url::Url;
use web_push_native::p256::{SecretKey, elliptic_curve::sec1::ToEncodedPoint};

use crate::support::Site;

const AUTH: [u8; 16] = [9; 16];

#[derive(Clone, Debug, PartialEq)]
pub struct Push {
    /// The last part of the endpoint.
    pub to: String,
    pub title: String,
    pub body: String,
    pub path: String,
    pub ttl: i64,
    pub authorization: String,
    /// Of the encrypted body, which the push service can see.
    pub bytes: usize,
}

#[derive(Default)]
struct Books {
    connections: usize,
    pushes: Vec<Push>,
    /// Status and headers for the next requests. After them it answers 201.
    answers: Vec<String>,
}

#[derive(Clone)]
pub struct PushService {
    pub url: Url,
    books: Arc<Mutex<Books>>,
}

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[7; 32]).unwrap()
}

impl PushService {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = Url::parse(&format!("http://{}", listener.local_addr().unwrap())).unwrap();
        let service = Self { url, books: Arc::default() };
        let serving = service.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                serving.books.lock().unwrap().connections += 1;
                serving.answer(BufReader::new(stream)).await;
            }
        });
        service
    }

    async fn answer(&self, mut stream: BufReader<TcpStream>) {
        let mut head = String::new();
        while stream.read_line(&mut head).await.unwrap() > 2 {}
        let header = |name: &str| head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap();
        let mut sealed = vec![0; header("content-length").parse().unwrap()];
        stream.read_exact(&mut sealed).await.unwrap();
        let bytes = sealed.len();
        // RFC 8291: after the salt, a record size that is greater than the one record, which follows 86 bytes.
        assert!(u32::from_be_bytes(sealed[16..20].try_into().unwrap()) as usize > bytes - 86);
        let opened = web_push_native::decrypt(sealed, &browser_key(), &AUTH.into()).unwrap();
        let shown: Value = serde_json::from_slice(&opened).unwrap();
        let [title, body, path] = ["title", "body", "path"].map(|name| shown[name].as_str().unwrap().to_owned());
        let to = head.split(' ').nth(1).unwrap().trim_start_matches('/').to_owned();
        let status = {
            let mut books = self.books.lock().unwrap();
            let (ttl, authorization) = (header("ttl").parse().unwrap(), header("authorization").to_owned());
            books.pushes.push(Push { to, title, body, path, ttl, authorization, bytes });
            books.answers.pop().unwrap_or_else(|| "201 Created".to_owned())
        };
        let reply = format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n");
        stream.write_all(reply.as_bytes()).await.unwrap();
    }

    pub fn subscription(&self, browser: &str) -> PushSubscription {
        PushSubscription {
            endpoint: self.url.join(browser).unwrap().into(),
            public_key: URL_SAFE_NO_PAD.encode(browser_key().public_key().to_encoded_point(false)),
            auth: URL_SAFE_NO_PAD.encode(AUTH),
        }
    }

    pub fn answer_next(&self, status: &str) {
        self.books.lock().unwrap().answers.insert(0, status.to_owned());
    }

    /// Those that have come since the last call.
    pub fn take(&self) -> Vec<Push> {
        std::mem::take(&mut self.books.lock().unwrap().pushes)
    }

    pub fn titles(&self) -> Vec<String> {
        self.take().into_iter().map(|push| push.title).collect()
    }

    pub fn connections(&self) -> usize {
        self.books.lock().unwrap().connections
    }
}

impl Site {
    pub async fn push_to(&self, caller: &Caller, browser: &str) {
        self.services.pusher.take_pushes(caller, Some(self.pushes.subscription(browser))).await.unwrap();
    }
}
