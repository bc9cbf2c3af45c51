package bot

// Ordeal is what a bot knows of a floor with a fight, and of itself, before it goes in.
type Ordeal struct {
	// Strength is how many times stronger the floor's enemies are than those of the campaign's first fight.
	Strength float64
	Boss     bool
	// Built is the health a battle that the diver's towers, deck and passives save over a new diver's.
	Built float64
	// Stamina is health with the salves drunk, as a share of a new diver's health.
	Stamina float64
	// Reward is the floor's Gold, and Ore the worth of all that is in its lode.
	Reward, Ore float64
}

// Cost returns the stamina that a fight is expected to take.
func (f *RunFigures) Cost(o Ordeal) float64 {
	danger := dot(f.ByStrength, log(o.Strength), -f.ByBuild, o.Built)
	if o.Boss {
		danger += f.ByBoss
	}
	return float64(f.Wear * exp(max(min(danger, 5), -5)))
}

// edge returns the logarithm of the odds of winning.
func (f *RunFigures) edge(o Ordeal) float64 {
	return f.Walkover + float64(f.ByStamina*log(max(o.Stamina, 0.01)/max(f.Cost(o), 0.001)))
}

// Survival returns the chance of winning a fight.
func (f *RunFigures) Survival(o Ordeal) float64 { return chance(f.edge(o)) }

// Left returns the stamina of a diver who has won it.
func (f *RunFigures) Left(o Ordeal) float64 {
	return o.Stamina * o.Stamina / max(o.Stamina+f.Cost(o), 0.01)
}

// chance turns the logarithm of some odds into a chance.
func chance(edge float64) float64 { return 1 / (1 + exp(-edge)) }
