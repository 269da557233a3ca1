//! The browser's end of the socket: it applies frames, notices when they stop, and reconnects.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use alibi_protocol::{Change, ClientFrame, Frame, Millis};
use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, MessageEvent, WebSocket};

use super::{BEAT_MILLIS, ConnectionStatus, LiveCity, is_behind_word, server_clock::ServerClock};
use crate::{api::reader, script};

const TICK_MILLIS: u32 = 200;
/// Two missed beats, and time for the second to travel.
const SILENCE: Millis = BEAT_MILLIS as Millis * 5 / 2;
const FIRST_RETRY_MILLIS: f64 = 500.0;
const LONGEST_RETRY_MILLIS: f64 = 8_000.0;

pub struct Connection {
    live: LiveCity,
    url: String,
    socket: RefCell<Option<Socket>>,
    retry: RefCell<Option<Timeout>>,
    failures: Cell<i32>,
    /// The number of the last changes applied, from the first fresh view on.
    applied: Cell<Option<u64>>,
    heard: Cell<Millis>,
    clock: Cell<ServerClock>,
}

/// One connection attempt. Dropping it removes its listeners and closes it.
struct Socket {
    inner: WebSocket,
    _handlers: [Closure<dyn Fn(Event)>; 2],
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.inner.set_onmessage(None);
        self.inner.set_onclose(None);
        // Even one that has not opened yet: Firefox makes every later socket wait behind it.
        _ = self.inner.close();
    }
}

fn local_time() -> Millis {
    js_sys::Date::now() as Millis
}

impl Connection {
    /// Its timers and listeners last as long as the current reactive owner.
    pub fn open(live: LiveCity, path: &str, now: Millis) -> Rc<Self> {
        let origin = location().origin().unwrap_or_default();
        let connection = Rc::new(Self {
            live,
            url: format!("{}{path}", origin.replacen("http", "ws", 1)),
            socket: RefCell::default(),
            retry: RefCell::default(),
            failures: Cell::new(0),
            applied: Cell::new(None),
            heard: Cell::new(local_time()),
            clock: Cell::new(ServerClock::new(now, local_time())),
        });
        let tick = connection.callback(|connection, ()| connection.tick());
        StoredValue::new_local(Interval::new(TICK_MILLIS, move || tick(())));
        connection.listen("online", Self::reconnect);
        connection.listen("offline", Self::lose);
        connection.listen("visibilitychange", |connection| match document().hidden() {
            true => connection.live.set_word(None),
            // After the tab was hidden, the socket may be dead without having closed.
            false => connection.reconnect(),
        });
        connection.connect();
        connection
    }

    pub fn send_word(self: &Rc<Self>, word: Option<String>) {
        // The server never confirmed that the last word was shut. The socket may be dead, and the view still shows what
        // that word opened.
        if word.is_some() && self.live.view.with_untracked(|view| view.word.is_some()) {
            self.live.view.update(|view| {
                let opened = view.word.take();
                view.chat.retain(|chat| !is_behind_word(chat, opened.as_ref()));
            });
            return self.connect();
        }
        self.signal(&ClientFrame::Word(word));
    }

    /// A seat is shut by a new socket, so that no frame of it can arrive late.
    pub fn send_seat_key(self: &Rc<Self>, key: Option<String>) {
        match key {
            Some(key) => self.signal(&ClientFrame::Seat(key)),
            None => self.connect(),
        }
    }

    fn signal(&self, signal: &ClientFrame) {
        if let (Some(socket), Some(_), Ok(text)) =
            (&*self.socket.borrow(), self.applied.get(), serde_json::to_string(signal))
        {
            _ = socket.inner.send_with_str(&text);
        }
    }

    /// A callback that does not keep the connection alive, and does nothing once the city is gone.
    fn callback<T, F: Fn(&Rc<Self>, T)>(self: &Rc<Self>, run: F) -> impl Fn(T) + use<T, F> {
        let weak = Rc::downgrade(self);
        move |argument| {
            let Some(connection) = weak.upgrade() else { return };
            if connection.live.status.try_with_untracked(|status| !matches!(status, ConnectionStatus::Gone(_)))
                == Some(true)
            {
                run(&connection, argument);
            }
        }
    }

    fn listen(self: &Rc<Self>, event: &str, run: fn(&Rc<Self>)) {
        let listener = window_event_listener_untyped(event, self.callback(move |connection, _| run(connection)));
        on_cleanup(move || listener.remove());
    }

    /// After a loss it first asks whether the server is back. For each handshake that fails, Firefox holds the next one
    /// back for longer, up to a minute.
    fn reconnect(self: &Rc<Self>) {
        if self.socket.borrow().is_some() {
            return self.connect();
        }
        self.retry.take();
        let answered = self.callback(|connection, up| {
            if connection.socket.borrow().is_none() {
                if up { connection.connect() } else { connection.lose() }
            }
        });
        leptos::task::spawn_local(async move { answered(JsFuture::from(script::probe()).await == Ok(JsValue::TRUE)) });
    }

    fn connect(self: &Rc<Self>) {
        self.disconnect();
        self.heard.set(local_time());
        let Ok(socket) = WebSocket::new(&self.url) else { return self.lose() };
        let on_message = Closure::new(self.callback(|connection, event: Event| {
            let text = event.unchecked_into::<MessageEvent>().data().as_string();
            match text.and_then(|text| reader::parse(&text)) {
                Some(frame) => connection.receive(frame),
                None => connection.lose(),
            }
        }));
        let on_close = Closure::new(self.callback(|connection, _: Event| connection.lose()));
        socket.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        socket.set_onclose(Some(on_close.as_ref().unchecked_ref()));
        self.socket.replace(Some(Socket { inner: socket, _handlers: [on_message, on_close] }));
    }

    fn disconnect(&self) {
        self.socket.take();
        self.retry.take();
        self.applied.set(None);
    }

    /// Tries again after a growing pause, jittered so that a restarted server is not met by everyone at once.
    fn lose(self: &Rc<Self>) {
        self.disconnect();
        self.set_status(ConnectionStatus::Lost);
        let failures = self.failures.replace(self.failures.get().saturating_add(1));
        let longest = (FIRST_RETRY_MILLIS * 2_f64.powi(failures)).min(LONGEST_RETRY_MILLIS);
        let pause = longest * (1.0 + js_sys::Math::random()) / 2.0;
        let connect = self.callback(|connection, ()| connection.reconnect());
        self.retry.replace(Some(Timeout::new(pause as u32, move || connect(()))));
    }

    fn set_status(&self, status: ConnectionStatus) {
        self.live.status.maybe_update(|held| std::mem::replace(held, status) != *held);
    }

    fn tick(self: &Rc<Self>) {
        self.show_time(None);
        if self.socket.borrow().is_some() && (local_time() - self.heard.get()).abs() > SILENCE {
            self.lose();
        }
    }

    fn show_time(&self, heard: Option<Millis>) {
        let mut clock = self.clock.get();
        if let Some(server) = heard {
            clock.sync(server, local_time());
        }
        self.live.now.set(clock.tick(local_time()));
        self.clock.set(clock);
    }

    fn receive(self: &Rc<Self>, frame: Frame) {
        self.heard.set(local_time());
        match frame {
            Frame::Fresh { now, mut view } => {
                let new_socket = self.applied.replace(Some(0)).is_none();
                if let Some(key) = untrack(|| self.live.seat_key()).filter(|_| new_socket) {
                    self.signal(&ClientFrame::Seat(key));
                }
                if let Some(word) = untrack(|| self.live.word()).filter(|_| new_socket) {
                    self.signal(&ClientFrame::Word(Some(word)));
                    // What was open stays until the server has answered, and with it any news of a pick that was lost.
                    view.word = self.live.view.write_untracked().word.take();
                }
                self.clock.set(ServerClock::new(now, local_time()));
                self.show_time(None);
                self.live.view.set(*view);
                self.failures.set(0);
                self.set_status(ConnectionStatus::Live);
            }
            Frame::Changes { n, now, changes } if self.applied.get().is_some_and(|last| last + 1 == n) => {
                self.applied.set(Some(n));
                self.show_time(Some(now));
                self.apply(changes);
            }
            // A frame was missed. A new socket begins with a fresh view.
            Frame::Changes { .. } => self.connect(),
            Frame::Beat { now } => self.show_time(Some(now)),
            Frame::Bulletin(bulletin) => self.live.bulletin.set(bulletin),
            Frame::Build(build) => script::heard_build(&build),
            Frame::Gone(why) => {
                self.disconnect();
                self.set_status(ConnectionStatus::Gone(why));
            }
        }
    }

    fn apply(&self, changes: Vec<Change>) {
        // The server shuts a word too, as when another device shows another role.
        if changes.iter().any(|change| matches!(change, Change::Word(None))) {
            self.live.set_word(None);
        }
        self.live.view.update(|view| changes.into_iter().for_each(|change| view.apply(change)));
    }
}
