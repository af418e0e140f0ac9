mod links;
mod route;
