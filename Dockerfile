FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY tsconfig.json ./
COPY src ./src
# The image needs no declarations, and the types are checked in CI.
RUN npm run build -- --noCheck --noResolve --declaration false && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

# The tag ends in the Playwright version of package.json, so the image's browser fits it.
FROM apify/actor-node-playwright-chrome:24-1.62.1
# A folder of its own: the image's home has other copies of Crawlee and the Apify SDK.
COPY --from=build --chown=myuser:myuser /app/node_modules /home/myuser/app/node_modules
COPY --from=build --chown=myuser:myuser /app/dist /home/myuser/app/dist
COPY --chown=myuser:myuser package.json /home/myuser/app/
USER myuser
WORKDIR /home/myuser/app
# A volume that is mounted here, as compose.yaml does, gets this folder's owner.
RUN mkdir ../lists
# With no arguments it runs the Actor. The browser is headless and needs no X server.
ENTRYPOINT ["node", "dist/main.js"]
CMD []
