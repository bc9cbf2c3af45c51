package rules

import (
	"cmp"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/view"
)

// Purse returns the diver's holding of what pays for something.
func (f *Field) Purse(p def.Payment) *view.Holding { return &f.Resources[f.payers[p]] }

// Holding returns the diver's holding of a resource, or nil if this diver has none.
func (f *Field) Holding(r *def.Resource) *view.Holding {
	for i := range f.Resources {
		if f.Resources[i].Resource == r {
			return &f.Resources[i]
		}
	}
	return nil
}

// InitResources gives the diver the setting's resources, in its order: as much of each as
// is held already, or else as a battle starts with.
func (f *Field) InitResources() {
	stock := make([]view.Holding, len(f.Spends))
	for i, r := range f.Spends {
		if held := f.Holding(r); held != nil {
			stock[i] = *held
			continue
		}
		start := r.Start
		if r.PaysFor(def.PayTowers) {
			start += f.StartingCoin + f.Stats[def.StatStartingCoin]
		}
		stock[i] = view.Holding{Resource: r, Amount: clampAmount(r, start)}
	}
	f.Resources = stock
}

// Income returns what a turn brings of a resource.
func (f *Field) Income(r *def.Resource) int {
	n, least := r.Income, 0
	for _, p := range r.Pays {
		switch n += f.Incomes[p]; p {
		case def.PayCards:
			n += f.DiverStat(def.StatEnergy)
		case def.PaySteps:
			n, least = n+f.DiverStat(def.StatSteps)+f.DiverStat(def.StatSpeed), 1
		case def.PayTowers:
			n += f.DiverStat(def.StatCoinPerRound)
		case def.PayDash:
		}
	}
	if r.Refill == def.RefillKeep {
		return n // it may drain
	}
	return max(n, least)
}

// Refill brings each resource back for a new turn. Those that refill by waves do so only if waves is true.
func (f *Field) Refill(waves bool) {
	for i := range f.Resources {
		switch h := &f.Resources[i]; h.Resource.Refill {
		case def.RefillTurn:
			h.Amount = clampAmount(h.Resource, f.Income(h.Resource))
		case def.RefillCooldown:
			h.Amount = max(h.Amount-1, 0)
		case def.RefillWaves, def.RefillKeep:
			if f.Clock > 0 && (waves || h.Resource.Refill == def.RefillKeep) {
				f.Gain(h, f.Income(h.Resource))
			}
		}
	}
}

// PayOwed gives what effects gave outside the player's phase.
func (f *Field) PayOwed() {
	for i := range f.Resources {
		h := &f.Resources[i]
		h.Amount, h.Owed = clampAmount(h.Resource, h.Amount+h.Owed), 0
	}
}

// ResetResources empties the resources that only a turn gives, and readies those that cool down.
func (f *Field) ResetResources() {
	for i := range f.Resources {
		if h := &f.Resources[i]; h.Resource.Refill == def.RefillTurn || h.Resource.Refill == def.RefillCooldown {
			h.Amount = 0
		}
	}
}

// Gain gives some of a resource, or takes as much as there is. Outside the
// player's phase, one that the next turn would set anew is owed to that turn.
func (f *Field) Gain(h *view.Holding, n int) {
	if h.Resource.Refill == def.RefillTurn && !f.InPlayerPhase() {
		h.Owed = max(-mostOfAnything, min(h.Owed+n, mostOfAnything))
		return
	}
	change := clampAmount(h.Resource, h.Amount+n) - h.Amount
	if h.Amount += change; change != 0 && h == f.Purse(def.PayTowers) {
		f.Tally[def.TallyCoinEarned] += max(change, 0)
		f.Log.Add(event.Event{Kind: event.CoinChanged, Name: h.Resource.Name, Amount: change, Left: h.Amount})
	}
	if change > 0 {
		f.announceResource(def.OnGain, h, change)
	} else if change < 0 {
		f.announceResource(def.OnSpend, h, -change)
	}
	if n > 0 && h.Amount == h.Resource.Most {
		f.announceResource(def.OnFull, h, n-change)
	}
}

func (f *Field) announceResource(on def.Trigger, h *view.Holding, n int) {
	f.Announce(&Occasion{On: on, Actor: f.Diver(), Target: f.Diver(), Amount: n, Resource: h.Resource})
}

// ChangeGold gives some of the run's Gold, or takes as much as there is.
func (f *Field) ChangeGold(n int) {
	n = max(n, -f.Gold)
	f.Gold, f.GoldGained = f.Gold+n, f.GoldGained+n
}

// CanPay reports whether a holding can pay a price.
func CanPay(h *view.Holding, price int) bool {
	if h.Resource.Refill == def.RefillCooldown {
		return h.Amount == 0 || price <= 0
	}
	return h.Amount >= price
}

// Afford says why a holding cannot pay a price.
func Afford(h *view.Holding, price int) command.Refusal {
	switch {
	case CanPay(h, price):
		return command.Refusal{}
	case h.Resource.Refill == def.RefillCooldown:
		return command.Refusal{Reason: command.Cooling, What: h.Resource.Name, Need: h.Amount}
	default:
		return command.Refusal{Reason: command.NeedsMore, What: h.Resource.Name, Need: price, Have: h.Amount}
	}
}

// Pay takes a price that can be afforded. A negative one is a refund.
func (f *Field) Pay(p def.Payment, price int) { f.spend(f.Purse(p), price) }

func (f *Field) spend(h *view.Holding, price int) {
	if h.Resource.Refill == def.RefillCooldown {
		h.Amount = max(h.Amount+price, 0)
	} else if h.Amount = clampAmount(h.Resource, h.Amount-price); price > 0 {
		f.announceResource(def.OnSpend, h, price)
	}
}

// EndCooldown ends the cooldown of what pays for something, if it has one.
func (f *Field) EndCooldown(p def.Payment) {
	if h := f.Purse(p); h.Resource.Refill == def.RefillCooldown {
		h.Amount = 0
	}
}

func clampAmount(r *def.Resource, n int) int { return max(0, min(n, cmp.Or(r.Most, mostOfAnything))) }
