export CGO_ENABLED := 0

# Each end-to-end test leases a cluster, which mostly waits on OLM's rate limit.
PARALLEL ?= 8
NODES ?= 3
RUN ?= .
ROUNDS ?= 2
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)

.PHONY: build dist image test unit e2e e2e-node e2e-older lint generate demo demo-fleet cluster simulate mutants record chaos bench race bin/olmwave-race fuzz

build:
	go build -tags grpcnotrace -o bin/olmwave ./cmd/olmwave

dist:
	go run -C deploy/packaging ./cmd/package -checkout "$(CURDIR)" -version '$(VERSION)' $(or $(PLATFORMS),linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64)

image:
	go run -C deploy/packaging ./cmd/package -checkout "$(CURDIR)" -version '$(VERSION)' -image -push '$(IMAGE)' $(or $(PLATFORMS),linux/amd64 linux/arm64)

test: unit e2e

unit:
	go test -timeout 10m ./...
	cd e2e && go test -timeout 10m $$(go list ./... | grep -v /scenarios)

e2e:
	cd e2e && go run ./cmd/prebuild && go test -count 1 -timeout 40m -parallel $(PARALLEL) -run '$(value RUN)' $(TESTFLAGS) ./scenarios

# The scenarios that need real pods. Each has a node of its own, of which two cores can feed three.
e2e-node:
	cd e2e && go run ./cmd/prebuild -node && go test -count 1 -timeout 40m -parallel $(NODES) -run '$(value RUN)' $(TESTFLAGS) ./scenarios/node

# The same tests on Kubernetes 1.30 and OLM 0.28, which are about what OpenShift 4.17 has.
OLD := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/olmwave/older
e2e-older: $(OLD)/kubernetes $(OLD)/olm $(OLD)/packageserver
	OLMWAVE_KUBE_APISERVER=$(OLD)/kubernetes/bin/kube-apiserver OLMWAVE_KUBE_CONTROLLER_MANAGER=$(OLD)/kubernetes/bin/kube-controller-manager \
	OLMWAVE_OLM_OPERATOR=$(OLD)/olm/olm OLMWAVE_CATALOG_OPERATOR=$(OLD)/olm/catalog OLMWAVE_PACKAGE_SERVER=$(OLD)/packageserver \
	OLMWAVE_OLM_VERSION=0.28 OLMWAVE_OLM_CRDS=$$(go list -C e2e/tools/olm-0.28 -f '{{.Dir}}' github.com/operator-framework/api/crds) $(MAKE) e2e

$(OLD)/kubernetes:
	micromamba create --yes --prefix $@ --override-channels --channel conda-forge kubernetes-server=1.30

$(OLD)/olm:
	go build -C e2e/tools/olm-0.28 -ldflags '-s -w' -o $@.partial/ tool && mv $@.partial $@

$(OLD)/packageserver:
	go build -C e2e/tools/olm-0.28 -ldflags '-s -w' -o $@ ./packageserver

lint: bin/golangci-lint
	bin/golangci-lint run ./...
	cd deploy/packaging && ../../bin/golangci-lint run ./...
	cd e2e && ../bin/golangci-lint run ./...

bin/golangci-lint: e2e/tools/lint/go.mod
	go build -C e2e/tools/lint -ldflags '-s -w' -o "$(CURDIR)/$@" github.com/golangci/golangci-lint/v2/cmd/golangci-lint

bench:
	go build -C e2e -o ../bin/bench ./cmd/bench
	bin/bench -only '$(value ONLY)' -rounds $(ROUNDS) $(BENCHFLAGS)

demo demo-fleet:
	@echo 'Compiling. The first run also builds Kubernetes and OLM, which takes some minutes.'
	@go build -C e2e -o ../bin/demo ./cmd/demo
	@bin/demo $(if $(filter demo-fleet,$@),-fleet)

cluster:
	@echo 'Compiling. The first run also builds Kubernetes and OLM, which takes some minutes.' >&2
	@go build -C e2e -o ../bin/cluster ./cmd/cluster
	@exec bin/cluster -catalog "$$CATALOG" $(CLUSTERFLAGS)

simulate:
	go test ./orchestrator/simulation -count 1 -timeout 0 -v -run '^Test(Worlds|Fleets)$$' -seed $(or $(SEED),1) -worlds $(or $(WORLDS),100000)

mutants:
	go test ./orchestrator/simulation -count 1 -timeout 0 -v -run '^TestEachGuardIsMissed$$' -mutants

record:
	go run -C e2e ./cmd/record "$(CURDIR)"/orchestrator/simulation/replay/testdata/*.txt

chaos:
	go build -C e2e -o ../bin/chaos ./cmd/chaos
	bin/chaos $(SEED:%=-seed %) $(FAULTS:%=-faults %) $(CLUSTERS:%=-clusters %)

# The unit tests, and a chaos run whose daemon ends at its first data race. It needs a C compiler.
race: bin/olmwave-race
	CGO_ENABLED=1 go test -race -timeout 30m ./...
	GORACE=halt_on_error=1 OLMWAVE_BINARY="$(CURDIR)/$<" $(MAKE) chaos

bin/olmwave-race:
	CGO_ENABLED=1 go build -race -o $@ ./cmd/olmwave

fuzz:
	grep -r --include '*_test.go' -o '^func Fuzz[A-Za-z]*' cmd olm orchestrator | while IFS=' :' read -r file _ name; do \
		go test -run '^$$' -fuzz "^$$name\$$" -fuzztime $(or $(FUZZTIME),30s) "./$$(dirname "$$file")" || exit; \
	done

generate:
	go generate ./...
