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
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"golang.org/x/crypto/ssh"

	"lodefall/game"
	"lodefall/saves"
)

// secrets are what a server makes at its first start, and keeps in files that only it can read.
type secrets struct {
	// hostKeys are in the order of hostKeyKinds.
	hostKeys []ssh.Signer
	secret   dailySecret
}

const hostKeyFile, rsaKeyFile, secretFile = "host_key", "host_key_rsa", "daily_secret"

// hostKeyKinds are those that sshd offers. The later ones are for clients without Ed25519.
var hostKeyKinds = []hostKeyKind{
	{hostKeyFile, func() (crypto.PrivateKey, error) {
		_, key, err := ed25519.GenerateKey(nil)
		return key, err
	}},
	{"host_key_ecdsa", func() (crypto.PrivateKey, error) { return ecdsa.GenerateKey(elliptic.P256(), rand.Reader) }},
	{rsaKeyFile, func() (crypto.PrivateKey, error) { return rsa.GenerateKey(rand.Reader, 3072) }},
}

type hostKeyKind struct {
	file     string
	generate func() (crypto.PrivateKey, error)
}

func loadSecrets(folder saves.Folder) (s secrets, err error) {
	for _, kind := range hostKeyKinds {
		key, err := kind.load(folder)
		if err != nil {
			return secrets{}, err
		}
		s.hostKeys = append(s.hostKeys, key)
	}
	s.secret, err = loadDailySecret(folder)
	return s, err
}

func (s *secrets) fingerprints() (all []string) {
	for _, key := range s.hostKeys {
		all = append(all, ssh.FingerprintSHA256(key.PublicKey()))
	}
	return all
}

// readPrivate reads a file that others must not, which it makes only if there is none.
func readPrivate(folder saves.Folder, name string, create func() ([]byte, error)) (data []byte, err error) {
	path := folder.Path(name)
	switch info, absent := os.Stat(path); {
	case errors.Is(absent, fs.ErrNotExist):
		if data, err = create(); err == nil {
			err = saves.Replace(folder, name, data)
		}
	case absent == nil && runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0:
		return nil, fmt.Errorf("others can read %s: run chmod 600 %s", name, path)
	default:
		data, err = os.ReadFile(path)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be used: %w", name, err)
	}
	return data, nil
}

func (k hostKeyKind) load(folder saves.Folder) (ssh.Signer, error) {
	data, err := readPrivate(folder, k.file, k.create)
	if err != nil {
		return nil, err
	}
	key, err := ssh.ParsePrivateKey(data)
	if err != nil {
		return nil, fmt.Errorf("%s is not a private key without a passphrase: restore it, or remove it to get a new one", folder.Path(k.file))
	}
	if signer, ok := key.(ssh.AlgorithmSigner); ok && k.file == rsaKeyFile && key.PublicKey().Type() == ssh.KeyAlgoRSA {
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

func loadDailySecret(folder saves.Folder) (dailySecret, error) {
	const size = 32
	data, err := readPrivate(folder, secretFile, func() ([]byte, error) {
		secret := make([]byte, size)
		_, err := rand.Read(secret)
		return fmt.Appendf(nil, "%x\n", secret), err
	})
	if err != nil {
		return nil, err
	}
	secret, err := hex.DecodeString(strings.TrimSpace(string(data)))
	if err != nil || len(secret) != size {
		return nil, fmt.Errorf("%s is not %d hex digits: restore it, or remove it to get a new one", folder.Path(secretFile), 2*size)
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
