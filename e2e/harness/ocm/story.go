package ocm

import (
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

// The fleet of the story, and its one operator.
const (
	StoryFleet = "platform"
	Package    = "db"
	Apps       = "apps"
)

const storySpec = `placement: all-edge
install: {image: registry.example.com/olmwave:1}
template:
  spec:
    mode: Enforce
    stallAfter: 20s
    operators: [{namespace: apps, package: db, wave: 1, version: %s}]
    badReleases: [%s]
    manifests: [{configMap: site}]
valuesFromLabels: [{name: site, label: example.com/site}]
stages:
- {name: canary, clusterSelector: {matchLabels: {ring: canary}}, soak: 5s}
- {name: rest, maxConcurrent: 1}`

// BadRelease is the spec that upgrades to a release whose pods crash, Fix the one that mends that, and Revert the one that undoes both.
var (
	BadRelease = fmt.Sprintf(storySpec, "1.1.0", "")
	Fix        = fmt.Sprintf(storySpec, "1.1.1", catalog.CSVName(Package, "1.1.0"))
	Revert     = fmt.Sprintf(storySpec, "1.0.0, reinstallFrom: 1.1.1", "")
)

const siteManifests = `
apiVersion: v1
kind: ConfigMap
metadata: {namespace: edge, name: site}
data:
  site.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: site
      labels: {site: $site}
      annotations: {ran.openshift.io/ztp-deploy-wave: "2"}
`

// Site is a managed cluster with real OLM.
type Site struct {
	*scenario.Scenario
	Name    string
	running bool
}

// Story is a hub and three clusters that run db 1.0.0 and do not have olmwave yet. The first is the canary.
type Story struct {
	Hub
	Sites []*Site
}

// NewStory makes a cluster the hub of the story, and starts the three others.
func NewStory(s *scenario.Scenario) Story {
	s.T.Helper()
	story := Story{Hub: NewHub(s)}
	names := []string{"lab", "north", "south"}
	for i, other := range s.Others(len(names), cluster.Options{WithoutOlmwave: true}) {
		other.Publish(catalog.Package(Package, "1.0.0").Inline())
		other.Namespace(Apps)
		other.Subscribe(Apps, Package)
		labels := map[string]string{"example.com/site": names[i] + "-1"}
		if i == 0 {
			labels["ring"] = "canary"
		}
		story.Join(names[i], other, labels)
		story.Sites = append(story.Sites, &Site{Scenario: other, Name: names[i]})
	}
	for _, site := range story.Sites {
		site.Approve(Apps, Package, "1.0.0")
	}
	for _, site := range story.Sites {
		site.WaitInstalled(Apps, Package, "1.0.0")
		site.Publish(catalog.Package(Package, "1.1.0").Pods(node.Crash).Inline())
	}
	story.Place("all-edge", names...)
	s.Must(s.TryApply(siteManifests))
	return story
}

// PublishFix publishes a release that replaces the bad one and skips it.
func (s Story) PublishFix() {
	s.T.Helper()
	for _, site := range s.Sites {
		site.Publish(catalog.Package(Package, "1.1.1").SkipRange("<1.1.1").Inline())
	}
}

// RunDaemons starts a real daemon on each cluster whose Deployment has been delivered, since no node runs its pods.
func (s Story) RunDaemons() {
	s.T.Helper()
	for _, site := range s.Sites {
		if !site.running && scenario.Get[appsv1.Deployment](site.Scenario, cluster.DaemonNamespace, "olmwave") != nil {
			site.running = true
			site.StartDaemon()
		}
	}
}

// Versions returns the CSVs that were approved on the cluster after the first, as a watcher of its own saw them.
func (s *Site) Versions() []string {
	return slices.DeleteFunc(s.History().Approvals().CSVs(), func(csv string) bool { return csv == catalog.CSVName(Package, "1.0.0") })
}
