//! The list of all cities.

use alibi_protocol::{CityCard, CityId, CityStatus, JoinPolicy, Millis, Preset};

use crate::admin::{CityRow, Named};
use crate::store::directory::FOLDED_SEARCH;
use crate::store::{Failure, Select, Store};
use crate::{Browse, Paged, typed};

const COLUMNS: &str = concat!("id, name, card, host, host_name, created, started, set_aside, due + ", owed!());

impl Store {
    pub async fn all_cities(&self, browse: &Browse, overdue_before: Millis) -> Result<Paged<CityRow>, Failure> {
        let stage = browse.filter("stage");
        let folded = Browse { search: typed::folded(&browse.search), ..Browse::default() };
        let select = Select::new(COLUMNS, "cities")
            .search(&[FOLDED_SEARCH.as_str(), "code"], &folded)
            .when(stage == "overdue", concat!("due + ", owed!(), " < ?"), [overdue_before.into()])
            .when(stage == "damaged", "set_aside IS NOT NULL", [])
            .when(["lobby", "running", "over"].contains(&stage), "stage = ?", [stage.into()])
            .filter(browse, "door", "door = ?")
            .filter(browse, "person", "host = ? OR id IN (SELECT city FROM residents WHERE person = ?)");
        let sorts = [
            ("name", "LOWER(name)"),
            ("host", "LOWER(host_name)"),
            ("created", "created"),
            ("started", "COALESCE(started, 0)"),
        ];
        type Row = (String, String, String, String, String, Millis, Option<Millis>, Option<Millis>, Option<Millis>);
        let rows: Paged<Row> = select.page(self, browse, &sorts, "created DESC, id").await?;
        rows.try_map(|(city, name, card, host, host_name, created, started, set_aside, due)| {
            let overdue = due.is_some_and(|due| due < overdue_before);
            // An admin must be able to find a city whose very card is damaged.
            let card = serde_json::from_str(&card).unwrap_or_else(|_| CityCard {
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
