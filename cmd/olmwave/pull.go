package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/bundles"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/pull"
)

// pullVariable stands in for --pull.
const pullVariable = "OLMWAVE_PULL"

// pullFlags are the values of --pull and --mirror.
type pullFlags struct {
	command *cobra.Command
	on      bool
	mirrors []string
}

func addPull(command *cobra.Command) *pullFlags {
	p := &pullFlags{command: command}
	command.Flags().BoolVar(&p.on, "pull", true, "Pull the bundle images that the catalog does not have the manifests of; "+pullVariable+"=false also turns this off")
	command.Flags().StringArrayVar(&p.mirrors, "mirror", nil, "Pull the images under `SOURCE=MIRROR` from the mirror, and never from the source; the flag may be repeated")
	return p
}

// check reads the variable, and returns the mirrors that the flags name.
func (p *pullFlags) check() (mirrors pull.Mirrors, err error) {
	if value := os.Getenv(pullVariable); value != "" && !p.command.Flags().Changed("pull") {
		p.on, err = strconv.ParseBool(value)
		if err != nil {
			return nil, fmt.Errorf("%s must be true or false, and not %q", pullVariable, value)
		}
	}
	for _, value := range p.mirrors {
		mirror, err := pull.ParseMirror(value)
		if err != nil {
			return nil, fmt.Errorf("--mirror: %w", err)
		}
		mirrors = append(mirrors, mirror)
	}
	return mirrors, nil
}

// with calls use with a puller that shows its progress, or with nil if pulling is off.
func (p *pullFlags) with(mirrors pull.Mirrors, use func(*bundles.Puller) error) error {
	if !p.on {
		return use(nil)
	}
	folder, err := os.UserCacheDir()
	if err == nil {
		folder = filepath.Join(folder, "olmwave", "bundles")
	}
	puller, err := pull.New(mirrors, folder)
	if err != nil {
		return err
	}
	var done, all atomic.Int64
	defer showChangingProgress(p.command, func() string { return fmt.Sprintf("Reading bundles, %d of %d pulled", done.Load(), all.Load()) })()
	return use(&bundles.Puller{Manifests: puller.Manifests, Progress: func(tried, of int) {
		done.Store(int64(tried))
		all.Store(int64(of))
	}})
}
