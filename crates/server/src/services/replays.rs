//! Who may see a finished game, and in which forms.

use std::sync::Arc;

use alibi_protocol::{Aspect, CityId, Details, Replay, ReplayAccess, ReplayOutline, ReplayTurn, Seat, Sharing, Turn};
use futures_util::{Stream, StreamExt, stream};

use crate::city::{Archive, Desk, Pager};
use crate::limits::{REMARKS_AT_ONCE, REPLAY_BYTES};
use crate::store::{Write, json};
use crate::{Caller, Hall, Outcome, refuse, secrets};

/// A replay that somebody may see.
struct Opened {
    id: CityId,
    archive: Arc<Archive>,
    /// For one who played in it or hosts it, whether they host it.
    you_host: Option<bool>,
}

impl Opened {
    /// Those who played get the chats. A link has them only if the lobby said so.
    fn has_chats(&self) -> bool {
        self.you_host.is_some() || self.archive.story.rulebook.options.shared_chats
    }
}

impl Hall {
    /// For anybody who is inside: the page of `turn` that begins at `from`, and first pages of later turns if they fit.
    pub async fn ending_details(&self, caller: &Caller, id: &CityId, turn: Turn, from: u32) -> Outcome<Vec<Details>> {
        let person = caller.guise.as_ref().map(|guise| guise.person.id.clone()).or_else(|| caller.viewer(false));
        let archive =
            self.ask(id, move |desk| desk.check_inside(person.as_ref()).and_then(|()| desk.archive())).await?;
        archive.check(turn, None)?;
        Ok(archive.chapters(turn, from))
    }

    /// Those who played learn of the link.
    pub async fn replay_outline(
        &self,
        caller: &Caller,
        ticket: &ReplayAccess,
    ) -> Outcome<(ReplayOutline, Option<Sharing>)> {
        self.0.throttles.replays.admit(&caller.network)?;
        let (id, you_host) = self.admit_to_replay(caller, ticket).await?;
        Ok((self.ask(&id, |desk| desk.replay_outline()).await?, self.sharing(&id, you_host).await?))
    }

    pub async fn replay_turn(
        &self,
        caller: &Caller,
        ticket: &ReplayAccess,
        turn: Turn,
        seat: Seat,
    ) -> Outcome<ReplayTurn> {
        let opened = self.open_replay(caller, ticket).await?;
        let archive = &opened.archive;
        archive.check(turn, Some(seat))?;
        let chats = if opened.has_chats() { Some(self.chats(&opened.id, turn, 0).await?) } else { None };
        Ok(ReplayTurn {
            turn,
            seat,
            before: archive.parts(turn),
            after: archive.parts(turn.next()),
            truth: archive.truth(turn, 0),
            seen: archive.seen_by(turn, seat, 0),
            chats,
            lanes: archive.lanes(turn),
        })
    }

    pub async fn replay_details(
        &self,
        caller: &Caller,
        ticket: &ReplayAccess,
        turn: Turn,
        aspect: Aspect,
        from: u32,
    ) -> Outcome<Details> {
        let opened = self.open_replay(caller, ticket).await?;
        let archive = &opened.archive;
        archive.check(turn, None)?;
        match aspect {
            Aspect::Truth => Ok(archive.truth(turn, from)),
            Aspect::SeenBy(seat) => archive.check(turn, Some(seat)).map(|()| archive.seen_by(turn, seat, from)),
            Aspect::Chats if opened.has_chats() => self.chats(&opened.id, turn, from).await,
            Aspect::Chats => refuse("problem.replay_is_private"),
        }
    }

    async fn chats(&self, id: &CityId, turn: Turn, after: u32) -> Outcome<Details> {
        let lines = self.0.store.remarks(id, Some(turn), after.into()).await?;
        let chats = Pager::new(0).take(lines.iter().map(|(_, remark)| remark));
        let goes_on = chats.len() < lines.len() || lines.len() == REMARKS_AT_ONCE;
        let next = lines[..chats.len()].last().filter(|_| goes_on).and_then(|&(n, _)| n.try_into().ok());
        Ok(Details { turn, chats, next, ..Details::default() })
    }

    /// All of it in one reply, unless it is too long for that.
    pub async fn replay(&self, caller: &Caller, ticket: &ReplayAccess) -> Outcome<(Replay, Option<Sharing>)> {
        self.0.throttles.replays.admit(&caller.network)?;
        let opened = self.open_replay(caller, ticket).await?;
        let (mut bytes, mut chats, mut after) = (opened.archive.json().len(), Vec::new(), 0);
        while opened.has_chats() && bytes <= REPLAY_BYTES {
            let lines = self.0.store.remarks(&opened.id, None, after).await?;
            let Some(&(last, _)) = lines.last() else { break };
            (after, bytes) = (last, bytes + json(&lines).len());
            chats.extend(lines.into_iter().map(|(_, remark)| remark));
        }
        if bytes > REPLAY_BYTES {
            return refuse("problem.replay_too_long");
        }
        let ReplayOutline { city, pack, residents, .. } = self.ask(&opened.id, |desk| desk.replay_outline()).await?;
        let (story, chats) = (opened.archive.story.clone(), opened.has_chats().then_some(chats));
        Ok((Replay { city, pack, residents, story, chats }, self.sharing(&opened.id, opened.you_host).await?))
    }

    /// A [`Replay`] of any length as JSON, in pieces, so that no download holds a copy of its own.
    pub async fn replay_file(
        &self,
        caller: &Caller,
        ticket: &ReplayAccess,
    ) -> Outcome<impl Stream<Item = Outcome<Arc<[u8]>>> + use<>> {
        self.0.throttles.replays.admit(&caller.network)?;
        let opened = self.open_replay(caller, ticket).await?;
        let ReplayOutline { city, pack, residents, .. } = self.ask(&opened.id, |desk| desk.replay_outline()).await?;
        let head =
            format!(r#"{{"city":{},"pack":{},"residents":{},"story":"#, json(&city), json(&pack), json(&residents));
        let (open, close) = if opened.has_chats() { (r#","chats":["#, "]}") } else { (r#","chats":null"#, "}") };
        let start = [piece(&head), opened.archive.json(), piece(open)];
        let first = opened.has_chats().then(|| (self.clone(), opened.id.clone(), 0));
        let chats = stream::try_unfold(first, next_chats);
        Ok(stream::iter(start).map(Ok).chain(chats).chain(stream::iter([Ok(piece(close))])))
    }

    /// The text of a file for `alibi scenario`.
    pub async fn replay_scenario(&self, caller: &Caller, ticket: &ReplayAccess) -> Outcome<String> {
        self.0.throttles.replays.admit(&caller.network)?;
        let (id, _) = self.admit_to_replay(caller, ticket).await?;
        self.ask(&id, |desk| desk.scenario()).await
    }

    /// Returns the link, if there is one now. One that was withdrawn never works again.
    pub async fn share_replay(&self, caller: &Caller, id: &CityId, shared: bool) -> Outcome<Option<String>> {
        self.0.throttles.replays.admit(&caller.network)?;
        if self.admit_to_replay(caller, &ReplayAccess::City(id.clone())).await?.1 != Some(true) {
            return refuse("problem.host_shares");
        }
        let mut write = Write::default();
        if shared {
            write.share_replay(id, &secrets::id())
        } else {
            write.unshare_replay(id)
        }
        self.0.store.commit(write).await?;
        self.replay_url(id).await
    }

    async fn open_replay(&self, caller: &Caller, ticket: &ReplayAccess) -> Outcome<Opened> {
        let (id, you_host) = self.admit_to_replay(caller, ticket).await?;
        Ok(Opened { archive: self.ask(&id, |desk| desk.archive()).await?, id, you_host })
    }

    /// The city and, for one who played in it or hosts it, whether they host it.
    async fn admit_to_replay(&self, caller: &Caller, ticket: &ReplayAccess) -> Outcome<(CityId, Option<bool>)> {
        match ticket {
            ReplayAccess::City(id) => {
                let person = caller.person().map(|person| person.id.clone());
                let hosts = self.ask(id, move |desk: &mut Desk| desk.admit_to_replay(person.as_ref())).await?;
                Ok((id.clone(), Some(hosts)))
            }
            ReplayAccess::Link(token) if secrets::is_id(token) => match self.0.store.shared_city(token).await? {
                Some(id) => Ok((id, None)),
                None => refuse("problem.no_such_replay"),
            },
            ReplayAccess::Link(_) => refuse("problem.no_such_replay"),
        }
    }

    async fn sharing(&self, id: &CityId, you_host: Option<bool>) -> Outcome<Option<Sharing>> {
        let Some(you_host) = you_host else { return Ok(None) };
        Ok(Some(Sharing { url: self.replay_url(id).await?, you_host }))
    }

    async fn replay_url(&self, id: &CityId) -> Outcome<Option<String>> {
        Ok(self.0.store.replay_token(id).await?.map(|token| self.link(&ReplayAccess::Link(token).path())))
    }
}

fn piece(text: &str) -> Arc<[u8]> {
    text.as_bytes().into()
}

/// The last line of a city that a download has had.
type Bookmark = Option<(Hall, CityId, i64)>;

async fn next_chats(bookmark: Bookmark) -> Outcome<Option<(Arc<[u8]>, Bookmark)>> {
    let Some((hall, id, after)) = bookmark else { return Ok(None) };
    let lines = hall.0.store.remarks(&id, None, after).await?;
    let Some(&(last, _)) = lines.last() else { return Ok(None) };
    let items: Vec<_> = lines.iter().map(|(_, remark)| json(remark)).collect();
    let comma = if after == 0 { "" } else { "," };
    Ok(Some((piece(&format!("{comma}{}", items.join(","))), Some((hall, id, last)))))
}
