package serve

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/hmac"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/pem"
	"fmt"
	"strings"

	"golang.org/x/crypto/ssh"

	"lodefall/game"
	"lodefall/saves/hosting"
)

// secrets are what a server makes at its first start.
type secrets struct {
	// hostKeys are in the order of hostKeyKinds.
	hostKeys []ssh.Signer
	secret   dailySecret
}

// hostKeyKinds are those that sshd offers. The later ones are for clients without Ed25519.
var hostKeyKinds = []hostKeyKind{
	{hosting.HostKey, func() (crypto.PrivateKey, error) {
		_, key, err := ed25519.GenerateKey(nil)
		return key, err
	}},
	{hosting.HostKeyECDSA, func() (crypto.PrivateKey, error) { return ecdsa.GenerateKey(elliptic.P256(), rand.Reader) }},
	{hosting.HostKeyRSA, func() (crypto.PrivateKey, error) { return rsa.GenerateKey(rand.Reader, 3072) }},
}

type hostKeyKind struct {
	file     string
	generate func() (crypto.PrivateKey, error)
}

func loadSecrets(store hosting.Store) (s secrets, err error) {
	for _, kind := range hostKeyKinds {
		key, err := kind.load(store)
		if err != nil {
			return secrets{}, err
		}
		s.hostKeys = append(s.hostKeys, key)
	}
	s.secret, err = loadDailySecret(store)
	return s, err
}

func (s *secrets) fingerprints() (all []string) {
	for _, key := range s.hostKeys {
		all = append(all, ssh.FingerprintSHA256(key.PublicKey()))
	}
	return all
}

func (k hostKeyKind) load(store hosting.Store) (ssh.Signer, error) {
	data, err := store.Secret(k.file, k.create)
	if err != nil {
		return nil, err
	}
	key, err := ssh.ParsePrivateKey(data)
	if err != nil {
		return nil, fmt.Errorf("%s is not a private key without a passphrase, in %s: restore it, or remove it to get a new one", k.file, store.Where())
	}
	if signer, ok := key.(ssh.AlgorithmSigner); ok && k.file == hosting.HostKeyRSA && key.PublicKey().Type() == ssh.KeyAlgoRSA {
		return ssh.NewSignerWithAlgorithms(signer, []string{ssh.KeyAlgoRSASHA512, ssh.KeyAlgoRSASHA256}) // and not SHA-1
	}
	return key, nil
}

func (k hostKeyKind) create() ([]byte, error) {
	key, err := k.generate()
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "lodefall")
	if err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), nil
}

// dailySecret is what the seeds of the scored daily dives come from.
type dailySecret []byte

func loadDailySecret(store hosting.Store) (dailySecret, error) {
	const size = 32
	data, err := store.Secret(hosting.DailySecret, func() ([]byte, error) {
		secret := make([]byte, size)
		_, err := rand.Read(secret)
		return fmt.Appendf(nil, "%x\n", secret), err
	})
	if err != nil {
		return nil, err
	}
	secret, err := hex.DecodeString(strings.TrimSpace(string(data)))
	if err != nil || len(secret) != size {
		return nil, fmt.Errorf("%s is not %d hex digits, in %s: restore it, or remove it to get a new one", hosting.DailySecret, 2*size, store.Where())
	}
	return secret, nil
}

// seed returns a day's seed, from which no other day's can be worked out. It is twice the
// usual length, as all seeds of that length could be tried within the day.
func (s dailySecret) seed(date string) string {
	mac := hmac.New(sha256.New, s)
	mac.Write([]byte(date))
	sum := mac.Sum(nil)
	return game.SeedFrom(binary.BigEndian.Uint64(sum)) + game.SeedFrom(binary.BigEndian.Uint64(sum[8:]))
}
