//! Inviting people to a city, and answering.

use alibi_protocol::{CityId, Invitations, Invite, Invitee};

calls! {
    InvitationCalls {
        fn invitations(id: CityId) -> Invitations = "invitations";
        fn preview_invitations(id: CityId, list: String) -> Vec<Invitee> = "preview_invitations";
        fn invite(id: CityId, list: String) -> Vec<Invitee> = "invite";
        fn resend_invitation(id: CityId, invitation: String) -> () = "resend_invitation";
        fn cancel_invitation(id: CityId, invitation: String) -> () = "cancel_invitation";
        fn invitation(token: String) -> Invite = "invitation";
        fn register_invited(token: String, name: String, password: String) -> () = "register_invited";
        fn accept_invitation(token: String) -> () = "accept_invitation";
        fn decline_invitation(token: String) -> () = "decline_invitation";
    }
}
