use alibi_web::api::{ApiError, without_panic};
use futures_util::FutureExt;

#[test]
fn a_panic_while_a_pages_data_is_fetched_is_a_fault_to_show() {
    let reply: Result<(), _> = without_panic(async { panic!("broken") }).now_or_never().unwrap();
    let ApiError(problem) = reply.unwrap_err();
    assert_eq!(problem.message.key, "problem.server_fault");
}
