# The page: the module of ext/js/wasm, beside the files of ext/web/page.
# docs/web.md says what each target needs.

PORT      ?= 8000
WEB       := $(BUILD)/web
WEB_TOOLS := build/web-tools/node_modules

.PHONY: web serve test-web lint-web format-web bench-web

web: wasm
	rm -rf $(WEB)
	cp -R ext/web/page $(WEB)
	cp -R $(WASM_MODULE) $(WEB)/wasm
	mv $(WEB)/wasm/sqlite.wasm $(WEB)
	node ext/web/recipes.js sql/*.sql >$(WEB)/recipes.json

serve: web
	python3 -u -m http.server --bind 127.0.0.1 --directory $(WEB) $(PORT)

$(WEB_TOOLS): ext/web/package.json ext/web/package-lock.json
	mkdir -p $(@D)
	cp $^ $(@D)
	npm ci --prefix $(@D) --no-audit --no-fund
	touch $@

test-web: web $(WEB_TOOLS)
	WASM_MODULE=$(WASM_MODULE) tests/web/sql.sh
	NODE_PATH=$(WEB_TOOLS) BUILD=$(BUILD) node --test-reporter spec tests/web/page.mjs

BIOME = cd ext/web && ../../$(WEB_TOOLS)/.bin/biome check --error-on-warnings . ../../tests/web
lint-web: $(WEB_TOOLS)
	$(BIOME)
	$(WEB_TOOLS)/.bin/tsc --project ext/web

format-web: $(WEB_TOOLS)
	$(BIOME) --write

bench-web: web $(LIBRARY) $(WEB_TOOLS)
	NODE_PATH=$(WEB_TOOLS) BUILD=$(BUILD) SQLITE3='$(SQLITE3)' LIBRARY='$(LIBRARY)' \
	  node tests/web/bench.mjs
