use alibi_web::socket::server_clock::ServerClock;

#[test]
fn a_device_five_minutes_fast_tells_the_servers_time() {
    let mut clock = ServerClock::new(1_000, 301_000);
    assert_eq!(clock.tick(301_250), 1_250);
}

#[test]
fn frames_that_waited_out_a_sleep_do_not_turn_the_clock_back() {
    let mut clock = ServerClock::new(0, 0);
    clock.sync(2_000, 9_000);
    clock.sync(7_000, 9_001);
    assert_eq!(clock.tick(9_002), 9_002);
}

#[test]
fn the_next_frame_mends_a_device_clock_that_was_reset() {
    let mut clock = ServerClock::new(0, 100_000);
    clock.sync(500, 40_000);
    assert_eq!(clock.tick(40_100), 600);
}
