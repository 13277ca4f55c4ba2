"""Writes openapi.yaml from the schemas."""

from pathlib import Path

import yaml

from service.app import create_app
from service.settings import Settings

if __name__ == "__main__":
    document = create_app(Settings(redis_url="unix:///unused")).test_client().get("/openapi.json").json
    text = yaml.safe_dump(document, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    Path("openapi.yaml").write_text(f"# Written by `make generated`, from the schemas.\n{text}", "utf-8")
