//! The list of all cities.

use alibi_protocol::{CityCard, CityId, CityStatus, JoinPolicy, Millis, Preset};

use crate::db::StoreError;
use crate::games::FOLDED_SEARCH;
use crate::handle::Store;
use crate::paging::{ListQuery, Named, Paged};
use crate::select::Select;
use crate::text::folded;

const COLUMNS: &str = concat!("id, name, card, host, host_name, created, started, set_aside, due + ", owed!());

/// A city in the admins' list. It has neither the time of the last change nor that of the next, since both can give a
/// hidden act away.
#[derive(Clone, Debug)]
pub struct CityRow {
    pub card: CityCard,
    pub host: Named,
    pub created: Millis,
    pub started: Option<Millis>,
    pub overdue: bool,
    pub damaged: bool,
}

impl Store {
    pub async fn all_cities(
        &self,
        list_query: &ListQuery,
        overdue_before: Millis,
    ) -> Result<Paged<CityRow>, StoreError> {
        let stage = list_query.filter("stage");
        let folded = ListQuery { search: folded(&list_query.search), ..ListQuery::default() };
        let select = Select::new(COLUMNS, "cities")
            .search(&[FOLDED_SEARCH.as_str(), "code"], &folded)
            .when(stage == "overdue", concat!("due + ", owed!(), " < ?"), [overdue_before.into()])
            .when(stage == "damaged", "set_aside IS NOT NULL", [])
            .when(["lobby", "running", "over"].contains(&stage), "stage = ?", [stage.into()])
            .filter(list_query, "door", "door = ?")
            .filter(list_query, "person", "host = ? OR id IN (SELECT city FROM residents WHERE person = ?)");
        let sorts = [
            ("name", "LOWER(name)"),
            ("host", "LOWER(host_name)"),
            ("created", "created"),
            ("started", "COALESCE(started, 0)"),
        ];
        type Row = (String, String, String, String, String, Millis, Option<Millis>, Option<Millis>, Option<Millis>);
        let rows: Paged<Row> = select.page(self, list_query, &sorts, "created DESC, id").await?;
        rows.try_map(|(city, name, card, host, host_name, created, started, set_aside, due)| {
            let overdue = due.is_some_and(|due| due < overdue_before);
            // An admin must be able to find a city whose very card is damaged.
            let card = serde_json::from_str(&card).unwrap_or_else(|_| CityCard {
                custom_winner: None,
                id: CityId(city),
                name,
                description: String::new(),
                host: host_name.clone(),
                door: JoinPolicy::Open,
                preset: Preset::Mafia,
                residents: 0,
                standing: CityStatus::SetAside,
            });
            let (host, damaged) = (Named { id: host, name: host_name }, set_aside.is_some());
            Ok(CityRow { card, host, created, started, overdue, damaged })
        })
    }
}
