package view

// Sign is how an effect shows in a card's diagram.
type Sign uint8

// The signs.
const (
	SignNone Sign = iota
	SignBlow
	SignArmour
	SignHealth
	SignStatus
	SignPin
	SignPush
	SignPull
	SignSwap
	SignLeap
	SignTerrain
	SignShot
	SignTower
	SignRaise
	SignCard
	SignEnergy
	SignSteps
	SignCoin
	SignOre
)
