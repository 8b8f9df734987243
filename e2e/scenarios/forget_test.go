package scenarios

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

func TestForgetDoesNotUnpinADependency(t *testing.T) {
	s := scenario.New(t)
	s.Publish(inline("app", "1.0.0").Requires("lib", ">=1.0.0"), inline("lib", "1.0.0"))
	s.Namespace("shop")
	s.Install("shop", "app", "1.0.0")
	s.WaitInstalled("shop", "lib", "1.0.0")
	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, operators: [{namespace: shop, package: app, wave: 1, version: 1.0.0}, {namespace: shop, package: lib, wave: 1, version: 1.0.0}]}")
	s.WaitReady("r")
	s.Publish(inline("lib", "1.1.0"))
	s.Offer("shop", "lib", "1.1.0")

	refused := s.CLI("forget", "r", "shop/lib", "--unlist")
	require.Equal(t, 2, refused.ExitCode, refused.Stdout)
	require.Contains(t, refused.Stderr, "shop/lib: 1.0.0 → 1.1.0")
	rollout := scenario.RolloutObject("r")
	require.True(t, s.Exists(rollout))
	require.EqualValues(t, 1, rollout.GetGeneration())

	// Once nothing keeps it in the rollout, it can go.
	succeeds(t, s, "forget", "r", "shop/app", "--unlist")
	succeeds(t, s, "forget", "r", "shop/lib", "--unlist")
	require.True(t, s.Exists(rollout))
	require.EqualValues(t, 3, rollout.GetGeneration())
}
