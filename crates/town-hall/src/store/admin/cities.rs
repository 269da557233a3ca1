//! The list of all cities.

use alibi_view::Millis;

use crate::admin::{CityRow, Named};
use crate::store::{Failure, Select, Store};
use crate::{Browse, Paged, typed};

impl Store {
    pub async fn all_cities(&self, browse: &Browse, overdue_before: Millis) -> Result<Paged<CityRow>, Failure> {
        let stage = browse.filter("stage");
        let folded = Browse { search: typed::folded(&browse.search), ..Browse::default() };
        let select = Select::new("card, host, host_name, created, started, due", "cities")
            .search(&["search", "code"], &folded)
            .when(stage == "overdue", "due < ?", [overdue_before.into()])
            .when(["lobby", "running", "over"].contains(&stage), "stage = ?", [stage.into()])
            .filter(browse, "door", "door = ?")
            .filter(browse, "person", "host = ? OR id IN (SELECT city FROM residents WHERE person = ?)");
        let sorts = [
            ("name", "LOWER(name)"),
            ("host", "LOWER(host_name)"),
            ("created", "created"),
            ("started", "COALESCE(started, 0)"),
        ];
        type Row = (String, String, String, Millis, Option<Millis>, Option<Millis>);
        let rows: Paged<Row> = select.page(self, browse, &sorts, "created DESC, id").await?;
        rows.try_map(|(card, id, name, created, started, due)| {
            let overdue = due.is_some_and(|due| due < overdue_before);
            Ok(CityRow { card: serde_json::from_str(&card)?, host: Named { id, name }, created, started, overdue })
        })
    }
}
