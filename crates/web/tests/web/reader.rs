use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use alibi_web::api::reader::parse;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Shape {
    Unit,
    Wrapped(Option<Box<Shape>>),
    Pair(u64, i64),
    Fields { numbered: BTreeMap<u16, String>, outcome: Result<(), bool>, share: f64 },
}

#[test]
fn what_serde_json_writes_is_read_back() {
    let shapes = vec![
        Shape::Wrapped(None),
        Shape::Wrapped(Some(Box::new(Shape::Unit))),
        Shape::Pair(u64::MAX, i64::MIN),
        Shape::Fields { numbered: [(7, "\"é\"\n".to_owned())].into(), outcome: Ok(()), share: 0.5 },
    ];
    assert_eq!(parse(&serde_json::to_string(&shapes).unwrap()), Some(shapes));
}

#[test]
fn another_shape_is_refused() {
    for text in ["", "<html>", "{}", "7", r#""Other""#, r#""Pair""#, r#"{"Pair":[-1,0]}"#, r#"{"Fields":{}}"#] {
        assert_eq!(parse::<Shape>(text), None, "{text}");
    }
    assert_eq!(parse::<u8>("256"), None);
}
