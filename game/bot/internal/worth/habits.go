package worth

import "lodefall/game/def"

// habits are how often a diver's cards and towers do each thing in a turn. Nil habits change no appraisal.
type habits struct {
	verbs    [def.VerbCount]float64
	statuses map[*def.Status]float64
	// throng is how many towers stand, as a share of the usual number.
	throng float64
}

func habitsOf(cards []*def.Card, towers Tower) *habits {
	const playsATurn, hooksATurn = 3.5, 0.8
	h := &habits{statuses: map[*def.Status]float64{}, throng: towers.throng}
	for _, c := range cards {
		h.add(c.Effects, playsATurn/float64(len(cards)))
	}
	for _, hook := range towers.hooks {
		h.add(hook.Effects, hooksATurn*rates[aTower][hook.On])
	}
	return h
}

func (h *habits) add(s def.Script, times float64) {
	for i := range s {
		e := &s[i]
		if e.Do == def.DoApply {
			h.statuses[e.Status] += times
		} else {
			h.verbs[e.Do] += times
		}
		h.add(e.Then, times)
		for _, option := range e.Options {
			h.add(option.Effects, times/float64(len(e.Options)))
		}
	}
}

const (
	// glut is how fast an effect loses worth as the diver has more of it.
	glut = 0.13
	// synergy is how fast a count or a trigger grows with the effects that feed it, and stacking the same for a status.
	synergy  = 1.1
	stacking = 2.5
)

// need returns the share of its worth that an effect keeps.
func (h *habits) need(e *def.Effect) float64 {
	switch {
	case h == nil, e.Do == def.DoEach, e.Do == def.DoChoice:
		return 1
	case e.Do == def.DoApply:
		return 1 / (1 + glut*h.statuses[e.Status])
	default:
		return 1 / (1 + glut*h.verbs[e.Do])
	}
}

// The effects that raise a count, and those that set a trigger off.
var (
	countFeeds = [def.CountKinds][]def.Verb{
		def.CountArmour: {def.DoArmour}, def.CountMoved: {def.DoSteps, def.DoLeap, def.DoReadyDash}, def.CountScrapped: {def.DoScrap},
		def.CountLevel: {def.DoUpgrade}, def.CountCardsPlayed: {def.DoDraw, def.DoEnergy, def.DoAddCard}, def.CountCrits: {def.DoFire},
	}
	triggerFeeds = [def.TriggerCount][]def.Verb{
		def.OnPush: {def.DoPush, def.DoPull}, def.OnCollide: {def.DoPush, def.DoPull}, def.OnDash: {def.DoReadyDash},
		def.OnScrap: {def.DoScrap}, def.OnTowerLost: {def.DoScrap}, def.OnPin: {def.DoPin}, def.OnUpgrade: {def.DoUpgrade},
		def.OnTowerHit: {def.DoFire}, def.OnCrit: {def.DoFire}, def.OnBuild: {def.DoBuild, def.DoScrap},
	}
)

// fed returns by how much some effects multiply what they feed.
func (h *habits) fed(verbs ...def.Verb) float64 {
	times := 0.0
	for i := 0; h != nil && i < len(verbs); i++ {
		times += h.verbs[verbs[i]]
	}
	return 1 + synergy*times
}

// stacked returns by how much the diver's habits multiply a status on enemies.
func (h *habits) stacked(s *def.Status) float64 {
	if h == nil {
		return 1
	}
	return 1 + stacking*h.statuses[s]
}

// towers returns how many towers stand, as a share of the usual number.
func (h *habits) towers() float64 {
	if h == nil {
		return 1
	}
	return h.throng
}
