//! A visit to the shop.

use super::action::Action;
use super::event::{Event, StageEvent};
use super::refusal::Refusal;
use super::shop::{Fortune, Shop, Wager, Ware};
use super::state::{Location, Temple};
use crate::content::{Decree, Trigger};

impl Temple {
    pub(crate) fn open_shop(&mut self, gifts: u32, events: &mut Vec<Event>) {
        self.lava.hold(self.now);
        self.set_out(Shop {
            gifts,
            is_final: self.obeys(Decree::NoRestocking),
            ..Shop::default()
        });
        events.push(Event::ReachedShop);
        self.trigger(Trigger::Shop, events);
    }

    pub(crate) fn shop_actions(&self, shop: &Shop) -> Vec<Action> {
        let mut actions = Vec::new();
        if shop.wager.is_none() && self.mana > 0 {
            let vases = 0..self.ruleset.vases.len() as u8;
            actions.extend(vases.map(|vase| Action::Bet { vase }));
        }
        let places = self.kit.blessings.len().max(self.kit.tools.len()) as u8;
        for ware in 0..shop.wares.len() as u8 {
            for replacing in [None].into_iter().chain((0..places).map(Some)) {
                if self.check_purchase(ware, replacing).is_ok() {
                    actions.push(Action::Buy { ware, replacing });
                }
            }
        }
        if shop
            .restock_price(self.ruleset)
            .is_some_and(|price| price <= self.mana)
        {
            actions.push(Action::Restock);
        }
        actions.push(Action::Leave);
        if self.can_walk_free() {
            actions.push(Action::WalkFree);
        }
        actions
    }

    pub(crate) fn bet(&mut self, vase: u8, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.shop()?.wager.is_some() {
            return Err(Refusal::AlreadyBet);
        }
        let stream = self.seed.stream("vase", self.shop_index());
        let wager = Wager::place(self.ruleset, vase, self.mana, stream)?;
        self.mana = wager.payout();
        self.shop_mut()?.wager = Some(wager);
        self.ledger.wagers.push(wager);
        events.push(Event::Smashed(wager));
        if wager.fortune == Fortune::Lost {
            self.trigger(Trigger::LoseBet, events);
        }
        Ok(())
    }

    pub(crate) fn buy(
        &mut self,
        place: u8,
        replacing: Option<u8>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let ware = self.check_purchase(place, replacing)?;
        let shop = self.shop_mut()?;
        let (price, is_gift) = (shop.price_of(ware), shop.gifts > 0);
        shop.wares[usize::from(place)] = None;
        shop.gifts -= u32::from(is_gift);
        self.mana -= price;
        match (ware, replacing.map(usize::from)) {
            (Ware::Blessing(blessing), Some(held)) => self.kit.blessings[held] = blessing,
            (Ware::Blessing(blessing), None) => self.kit.blessings.push(blessing),
            (Ware::Tool(tool), Some(held)) => self.kit.tools[held] = Some(tool),
            (Ware::Tool(tool), None) => self.receive_tool(tool),
        }
        events.push(match is_gift {
            true => Event::Stage(StageEvent::Given(ware)),
            false => Event::Bought(ware),
        });
        Ok(())
    }

    pub(crate) fn leave_shop(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.shop()?;
        self.pay_tithe(events);
        self.climb_on(events);
        Ok(())
    }

    pub(crate) fn restock(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let mut shop = self.shop()?.clone();
        let cost = shop
            .restock_price(self.ruleset)
            .ok_or(Refusal::NoSuchWare)?;
        let mana = self.mana;
        self.mana = mana
            .checked_sub(cost)
            .ok_or(Refusal::TooDear { cost, mana })?;
        shop.restocks += 1;
        self.set_out(shop);
        events.push(Event::Restocked);
        Ok(())
    }

    pub(crate) fn can_walk_free(&self) -> bool {
        self.shop().is_ok() && self.won_at.is_some() && self.ruleset.has_gates()
    }

    pub(crate) fn walk_free(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if !self.can_walk_free() {
            return Err(Refusal::NoWayFree);
        }
        self.escape(events);
        Ok(())
    }

    /// Stocks a shop, and puts the run in it.
    fn set_out(&mut self, mut shop: Shop) {
        let stream = self.seed.stream("wares", self.shop_index());
        shop.stock(self.ruleset, &self.kit.blessings, stream);
        if self.obeys(Decree::NoToolsSold) {
            shop.wares
                .retain(|ware| !matches!(ware, Some(Ware::Tool(_))));
        }
        for ware in shop.wares.iter().flatten() {
            match *ware {
                Ware::Blessing(blessing) => self.ledger.blessings.insert(blessing),
                Ware::Tool(tool) => self.ledger.tools.insert(tool),
            }
        }
        self.location = Location::Shop(shop);
    }

    /// Something is given up exactly when there is no room.
    fn check_purchase(&self, place: u8, replacing: Option<u8>) -> Result<Ware, Refusal> {
        let on_show = self.shop()?.wares.get(usize::from(place));
        let ware = on_show.ok_or(Refusal::NoSuchWare)?.ok_or(Refusal::Sold)?;
        let (cost, mana) = (self.shop()?.price_of(ware), self.mana);
        if mana < cost {
            return Err(Refusal::TooDear { cost, mana });
        }
        let (kit, ruleset) = (&self.kit, self.ruleset);
        let (has_room, held) = match ware {
            Ware::Blessing(_) => (kit.has_room_for_blessing(ruleset), kit.blessings.len()),
            Ware::Tool(_) => (kit.has_room_for_tool(ruleset), kit.tools.len()),
        };
        match (has_room, replacing) {
            (true, None) => Ok(ware),
            (true, Some(_)) => Err(Refusal::HasRoom),
            (false, Some(place)) if usize::from(place) < held => Ok(ware),
            (false, _) => Err(Refusal::NoRoom),
        }
    }

    fn shop(&self) -> Result<&Shop, Refusal> {
        match &self.location {
            Location::Shop(shop) => Ok(shop),
            _ => Err(Refusal::NotInShop),
        }
    }

    fn shop_mut(&mut self) -> Result<&mut Shop, Refusal> {
        match &mut self.location {
            Location::Shop(shop) => Ok(shop),
            _ => Err(Refusal::NotInShop),
        }
    }

    /// Tells the shop that the run is in from its others.
    fn shop_index(&self) -> u32 {
        match self.visit {
            Some(_) => self.cleared,
            None => self.shops_reached() - 1,
        }
    }
}
