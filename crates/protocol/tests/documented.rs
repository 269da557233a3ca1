//! Documented values that few games bring about, so that the tests of a running server do not see them all.

use alibi_protocol::{Aim, Setback};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_value, json, to_value};

fn assert_spelt<T: Serialize + DeserializeOwned>(names: &str) {
    for name in names.split(' ') {
        let value: T = from_value(json!(name)).unwrap();
        assert_eq!(to_value(value).unwrap(), name);
    }
}

#[test]
fn every_aim_and_every_reason_for_a_failure_keeps_its_documented_name() {
    assert_spelt::<Aim>("one two many button automatic");
    assert_spelt::<Setback>("not_their_role dead no_uses no_vote forged_team");
    assert_spelt::<Setback>("blocked redirected not_agreed protected rescued armour immune unneeded");
}
