//! A person's own account, preferences and reminders.

use alibi_protocol::{CityId, Preference, Profile, PushSubscription, Reminders};

calls! {
    ProfileCalls {
        fn profile() -> Profile = "profile";
        fn rename(name: String) -> String = "rename";
        fn change_password(current: String, new: String) -> () = "change_password";
        /// With no `id`, every device but this one.
        fn revoke_device(id: Option<String>) -> () = "revoke_device";
        fn delete_account(password: String) -> () = "delete_account";
        fn reminders() -> Reminders = "reminders";
        fn prefer(preference: Preference) -> () = "prefer";
        fn take_pushes(subscription: Option<PushSubscription>) -> () = "take_pushes";
        fn try_push() -> () = "try_push";
        fn follows_host(id: CityId) -> Option<bool> = "follows_host";
        fn follow_host(id: CityId, wanted: bool) -> () = "follow_host";
        fn unfollow(name: String) -> () = "unfollow";
    }
}
