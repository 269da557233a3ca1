use alibi_web::components::local_path;

#[test]
fn only_a_path_on_this_site_is_followed() {
    assert_eq!(local_path("/c/a1-b_2"), "/c/a1-b_2");
    for next in ["", "roles", "//host", "/\\host", "/\t/host", "/.//host", "/%2Fhost", "https://host", "data:,"] {
        assert_eq!(local_path(next), "/", "{next:?}");
    }
}
