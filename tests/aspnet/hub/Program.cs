// dotnet run --urls http://127.0.0.1:5000 --origin http://127.0.0.1:3000 [--transports LongPolling] [--lists 600]

using Microsoft.AspNetCore.Http.Connections;

var builder = WebApplication.CreateBuilder(args);
var settings = builder.Configuration;
var origin = settings["origin"] ?? throw new ArgumentException("Give the site's origin with --origin.");

// Every SignalR option keeps its default.
builder.Services.AddSignalR();
builder.Services.AddCors();
builder.Services.AddSingleton<Feed>();
builder.Services.AddHostedService<Heartbeats>();

var app = builder.Build();

// CORS covers negotiation, event streams and polls, but not WebSockets.
app.UseCors(policy => policy.WithOrigins(origin).AllowAnyHeader().AllowAnyMethod().AllowCredentials());
app.UseWebSockets(new() { AllowedOrigins = { origin } });
app.MapHub<FeedHub>("/feed", options => options.Transports = settings.GetValue("transports", HttpTransports.All));

DemoSource.Start(app);
app.Run();
