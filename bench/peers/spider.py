"""Levels 1 and 2 in Scrapy, with the settings that its guide gives for broad crawls."""

import re
import sys

import scrapy
from scrapy.crawler import CrawlerProcess

LIST, OUT, PROXY, CONCURRENCY = sys.argv[1:5]
ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")


class Contacts(scrapy.Spider):
    name = "contacts"

    def start_requests(self):
        with open(LIST) as sites:
            for website in map(str.strip, sites):
                yield scrapy.Request(website, meta={"proxy": PROXY}, cb_kwargs={"website": website})

    def parse(self, response, website, rest=None):
        shown = response.xpath("//a[starts-with(@href, 'mailto:')]/@href | //body//text()[contains(., '@')][not(parent::script)]")
        address = ADDRESS.search(" ".join(shown.getall()))
        if rest is None:
            rest = sorted(response.css("a[href*=contact]::attr(href), a[href*=about]::attr(href)").getall(), reverse=True)
        if address or not rest:
            yield {"website": website, "best_email": address and address.group()}
        else:
            yield response.follow(rest[0], meta={"proxy": PROXY}, priority=1, cb_kwargs={"website": website, "rest": rest[1:]})


process = CrawlerProcess(
    {
        "CONCURRENT_REQUESTS": int(CONCURRENCY),
        "FEEDS": {OUT: {"format": "jsonlines"}},
        "LOG_LEVEL": "ERROR",
        "TELNETCONSOLE_ENABLED": False,
    }
)
process.crawl(Contacts)
process.start()
