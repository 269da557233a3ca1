//! Founding, finding, deleting and playing in cities.

use alibi_protocol::{
    CityId, CityView, Command, Forgery, Founding, Message, Problem, Request, RoleId, Utterance, limits::CODE_CHARS,
};

use crate::accounts::{Person, PersonId};
use crate::city::Desk;
use crate::limits::CITIES_HOSTED;
use crate::store::Write;
use crate::typed::codes;
use crate::{Caller, Hall, Outcome};

impl Caller {
    /// The table view has public facts only, whoever opens it.
    pub(crate) fn viewer(&self, table: bool) -> Option<PersonId> {
        self.person().filter(|_| !table).map(|person| person.id.clone())
    }
}

impl Hall {
    /// `language` is the pack in which the founder reads the site. It decides the city's pack.
    pub async fn found_city(&self, caller: &Caller, founding: Founding, language: Option<&str>) -> Outcome<CityId> {
        let founder = caller.signed_in()?;
        self.check_no_maintenance()?;
        self.0.throttles.foundings.admit(&founder.id)?;
        self.check_room_to_host(&founder.id).await?;
        self.keep_the_beat().await?;
        let mut desk = Desk::found(self, founder, &founding, language.unwrap_or(alibi_i18n::DEFAULT))?;
        let mut write = Write::default();
        write.require_hosting_at_most(&founder.id, self.raised(CITIES_HOSTED));
        desk.stage(write);
        desk.save().await?;
        Ok(desk.id())
    }

    async fn check_room_to_host(&self, host: &PersonId) -> Outcome<()> {
        let most = self.raised(CITIES_HOSTED);
        if self.0.store.count_hosted(host).await? >= most {
            return Err(Message::new("problem.too_many_hosted").with("most", most).into());
        }
        Ok(())
    }

    /// By its code, or by a link to it.
    pub async fn find_city(&self, caller: &Caller, typed: &str) -> Outcome<CityId> {
        self.0.throttles.codes.admit(&caller.network)?;
        let typed = codes::last_of_link(typed);
        let code = codes::read(typed);
        let message = match self.0.store.find_city(&code, typed).await? {
            Some(id) => return Ok(id),
            None if code.chars().count() == CODE_CHARS => Message::new("problem.no_such_code").with("code", code),
            None => Message::new("problem.code_length").with("count", CODE_CHARS),
        };
        Err(Problem::at("code", message))
    }

    /// Anyone who is inside may look. With `table`, even a resident gets public facts only.
    pub async fn city_view(&self, caller: &Caller, id: &CityId, table: bool) -> Outcome<CityView> {
        if let Some(guise) = caller.guise.as_ref().filter(|_| !table) {
            let person = guise.person.id.clone();
            let look = move |desk: &mut Desk| desk.check_inside(Some(&person)).map(|()| desk.view_in_guise(&person));
            return self.ask(id, look).await;
        }
        let (viewer, person) = (caller.viewer(table), caller.viewer(false));
        self.ask(id, move |desk| desk.visit(person.as_ref()).map(|()| desk.view(viewer.as_ref()))).await
    }

    /// `name` is the city's own, typed to confirm.
    pub async fn delete_city(&self, caller: &Caller, id: &CityId, name: String) -> Outcome<()> {
        self.act(caller, id, move |desk, person| desk.delete(person, &name)).await
    }

    pub async fn request(&self, caller: &Caller, id: &CityId, request: Request) -> Outcome<()> {
        if let Some(guise) = &caller.guise {
            return self.request_in_guise(guise, id, request).await;
        }
        match request {
            Request::Answer { .. } => self.clear_doorstep(caller, id).await?,
            Request::PlayAgain => self.check_room_to_host(&caller.signed_in()?.id).await?,
            _ => {}
        }
        self.act(caller, id, |desk, person| desk.request(person, request)).await
    }

    pub async fn command(&self, caller: &Caller, id: &CityId, command: Command) -> Outcome<()> {
        self.act(caller, id, |desk, person| desk.command(person, command)).await
    }

    /// Returns the private answer to a chat command, and nothing for a line.
    pub async fn speak(&self, caller: &Caller, id: &CityId, utterance: Utterance) -> Outcome<Vec<Message>> {
        self.act(caller, id, move |desk, person| desk.speak(person, &utterance)).await
    }

    /// What a forgery would contradict in the caller's own feed.
    pub async fn hints(&self, caller: &Caller, id: &CityId, role: RoleId, forgery: Forgery) -> Outcome<Vec<Message>> {
        self.act(caller, id, move |desk, person| desk.hints(person, role, &forgery)).await
    }

    pub(crate) async fn act<T: Send + 'static>(
        &self,
        caller: &Caller,
        id: &CityId,
        work: impl FnOnce(&mut Desk, &Person) -> Outcome<T> + Clone + Send + 'static,
    ) -> Outcome<T> {
        let person = caller.signed_in()?.clone();
        self.0.throttles.acts.admit(&person.id)?;
        self.ask(id, move |desk| desk.visit(Some(&person.id)).and_then(|()| work(desk, &person))).await
    }
}
