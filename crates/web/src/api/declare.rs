/// Declares server functions, each with its endpoint under `/api/`, and the trait that answers them.
macro_rules! calls {
    ($group:ident {
        $($(#[$doc:meta])* fn $name:ident($($argument:ident: $kind:ty),*) -> $reply:ty = $endpoint:tt;)*
    }) => {
        #[cfg(feature = "ssr")]
        #[async_trait::async_trait]
        pub trait $group: Send + Sync {
            $($(#[$doc])* async fn $name(&self, $($argument: $kind),*) -> Result<$reply, alibi_protocol::Problem>;)*
        }

        $(
            pub use self::$name::$name;

            // Leptos makes a struct for each function. In a module of its own, it needs no name of its own.
            mod $name {
                #[allow(unused_imports, reason = "not every function names a type")]
                use super::*;
                use $crate::api::{ApiError, Post};

                $(#[$doc])*
                #[leptos::server(name = Call, endpoint = $endpoint, protocol = Post)]
                pub async fn $name($($argument: $kind),*) -> Result<$reply, ApiError> {
                    Ok($crate::api::authenticator::requester::<dyn $group>().await?.$name($($argument),*).await?)
                }
            }
        )*
    };
}
